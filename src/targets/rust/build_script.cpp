#include "build_script.hpp"

#include <fmt/format.h>

#include "tora/support/text.hpp"
#include "tora/support/text_file.hpp"

namespace tora::targets::rust {
namespace {

struct Setting {
  std::string place;
  std::string_view value;
};

/// What follows each `mark` outside a comment, up to the next quote.
std::vector<Setting> settings_after(const TextFile& script, std::string_view mark) {
  std::vector<Setting> found;
  std::size_t number = 0;
  for (const std::string_view line : split(script.text, "\n")) {
    ++number;
    const std::size_t at = line.find(mark);
    if (at == std::string_view::npos || trim(line).starts_with("//")) continue;
    found.push_back({fmt::format("{}:{}", script.name, number), split(line.substr(at + mark.size()), "\"").front()});
  }
  return found;
}

}  // namespace

std::vector<std::string> build_script_warnings(const Path& folder, const api::Release* release, std::size_t shards) {
  const Path path = folder / "torch-sys/build.rs";
  const TextFile script = is_file(path) ? read_text(path) : TextFile{};
  std::vector<std::string> warnings;
  if (shards > 1 && !contains(script.text, "torch_api_generated_")) {
    warnings.push_back(fmt::format(
        "torch-sys/build.rs must list torch_api_generated_0.cpp to _{}.cpp in place of torch_api_generated.cpp",
        shards - 1));
  }
  if (release == nullptr) return warnings;

  const api::Build& build = release->build;
  std::vector<Setting> standards = settings_after(script, "c++");
  std::erase_if(standards, [](const Setting& standard) { return !parse_integer<int>(standard.value); });
  if (standards.empty()) standards.push_back({"torch-sys/build.rs of tch-rs 0.23.0", "17"});
  for (const auto& [place, value] : standards) {
    if (parse_integer<int>(value) >= build.cxx_standard) continue;
    warnings.push_back(fmt::format("{0} passes C++{1}, but libtorch {2} needs C++{3}; write c++{3} there", place, value,
                                   build.version, build.cxx_standard.value_or(0)));
  }
  for (const auto& [place, value] : settings_after(script, "TORCH_VERSION: &str = \"")) {
    if (value != split(build.version, "+").front())
      warnings.push_back(fmt::format("{} expects libtorch {}; write {} there", place, value, build.version));
  }
  return warnings;
}

}  // namespace tora::targets::rust
