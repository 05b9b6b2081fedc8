#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "layout.hpp"
#include "tora/install/install.hpp"
#include "tora/support/error.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::install {
namespace {

/// Asks where torch is without importing it, which takes seconds.
std::optional<Path> python_torch() {
  for (const char* python : {"python3", "python"}) {
    const auto output = command_output(
        fmt::format(R"py({} -c "import sys; sys.path = [p for p in sys.path if p]; import importlib.util as u; )py"
                    R"py(s = u.find_spec('torch'); print(s.submodule_search_locations[0] if s else '')")py",
                    python));
    if (output) return trim(*output).empty() ? std::nullopt : std::optional<Path>(trim(*output));
  }
  return std::nullopt;
}

/// The pinned release if scripts/get-libtorch has installed it, else the newest that it has.
std::optional<Path> downloaded() {
  const Path home = environment("TORA_LIBTORCH_HOME").value_or((user_cache_folder() / "libtorch").string());
  std::error_code no_link;
  if (const Path pinned = std::filesystem::read_symlink(home / "default", no_link);
      !no_link && is_folder(home / pinned))
    return home / pinned;
  std::vector<Path> releases = subfolders(home);
  std::erase_if(releases, [](const Path& folder) { return !is_digit(folder.filename().string()[0]); });
  const auto version_of = [](const Path& folder) {
    const std::string name = folder.filename().string();
    std::vector<long> numbers;
    for (const std::string_view part : split(name, "."))
      numbers.push_back(std::strtol(std::string(part).c_str(), nullptr, 10));
    return numbers;
  };
  return releases.empty() ? std::nullopt : std::optional(std::ranges::max(releases, {}, version_of));
}

}  // namespace

Location locate(const std::string& named) {
  if (!named.empty()) return {named, "--libtorch"};
  // These two name a libtorch on purpose, so a wrong one is an error and not a reason to look further.
  for (const char* variable : {"LIBTORCH", "Torch_DIR"}) {
    if (const auto value = environment(variable)) return {*value, variable};
  }
  if (const auto prefix = environment("CONDA_PREFIX"); prefix && find_include(*prefix))
    return {*prefix, "CONDA_PREFIX"};
  if (const auto torch = python_torch(); torch && find_include(*torch)) return {*torch, "the active Python"};
  if (const auto folder = downloaded(); folder && find_include(*folder)) return {*folder, "scripts/get-libtorch"};
  for (const char* prefix : {"/usr/local", "/opt/libtorch", "/opt/homebrew", "/usr"}) {
    if (find_include(prefix)) return {prefix, "the system"};
  }
  throw environment_error(
      {}, "no libtorch found in LIBTORCH, Torch_DIR, CONDA_PREFIX, the active Python, Tora's cache or the system",
      "Name one with --libtorch PATH, or install one with scripts/get-libtorch.");
}

}  // namespace tora::install
