#include "wheel_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "open_wheel.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/update.hpp"

namespace tora::install {
namespace {

/// Where a wheel's entry is kept. Empty if it is not.
std::string kept_as(std::string_view entry) {
  if (is_metadata(entry)) return "METADATA";
  if (entry == "torch/version.py") return "version.py";
  const bool is_wanted = entry.starts_with("nvidia/") || entry.starts_with("torch/include/pybind11/") ||
                         entry.starts_with("torch/include/fmt/");
  const std::size_t include = entry.find("/include/");
  return is_wanted && !contains(entry, "..") && include != std::string_view::npos
             ? std::string(entry.substr(include + 1))
             : "";
}

/// The newest that has this version or starts with it; else the last before it; else the first after it. Of one version
/// it takes the usual build, or else one for CUDA.
const Wheel* nearest_wheel(const std::vector<Wheel>& wheels, const std::string& version) {
  const std::vector<int> wanted = version_numbers(version);
  const auto rank = [](const Wheel* wheel) {
    return std::tuple(wheel->flavour.version, wheel->flavour.version.local.empty(), wheel->flavour.device == "cuda");
  };
  const Wheel* nearest = nullptr;
  for (const Wheel& wheel : wheels) {
    std::vector<int> numbers = wheel.flavour.version.numbers;
    numbers.resize(wanted.size());
    if (wheel.is_yanked || !wheel.flavour.version.is_final() || numbers.front() != wanted.front() ||
        !std::string_view("linux-x86_64").starts_with(wheel.flavour.platform))
      continue;
    if (nearest == nullptr || (numbers <= wanted && rank(&wheel) >= rank(nearest))) nearest = &wheel;
  }
  return nearest;
}

}  // namespace

Path WheelStore::place_for(std::string_view name, std::string_view version) {
  if (!m_folder) m_folder.emplace(m_cache, "headers");
  return m_folder->path() / cache_entry_name("headers", KeyBuilder().add(name, version).digest());
}

Path WheelStore::folder_of(const std::string& project, const std::string& version) {
  const Path folder = place_for(project, version);
  const FileLock turn(folder.parent_path() / "lock");
  if (!is_file(folder / "METADATA")) {
    const std::string wheel = project + " " + version;
    for (const std::string& cause : {wheel, std::string()}) {
      if (m_failures.contains(cause)) throw Error(m_failures.at(cause));
    }
    try {
      fetch(project, version, folder);
    } catch (const Error& error) {
      m_failures.emplace(dynamic_cast<const Unreachable*>(&error) != nullptr ? "" : wheel, error);
      throw;
    }
  }
  mark_as_used(folder);
  return folder;
}

void WheelStore::fetch(const std::string& project, const std::string& version, const Path& folder) {
  const Wheel* wheel = nearest_wheel(m_fetcher->index().wheels_of(project), version);
  if (wheel == nullptr) throw environment_error({}, fmt::format("the index has no {} {}", project, version), "");
  OpenWheel opened(*wheel, m_fetcher->options.progress);
  make_whole_folder(folder, [&](const Path& draft) {
    opened.unpack([&](std::string_view entry) { return kept_as(entry).empty() ? Path() : draft / kept_as(entry); },
                  "the headers");
    if (!is_file(draft / "METADATA")) throw environment_error({opened.file().name}, "this zip file is no wheel", "");
  });
}

}  // namespace tora::install
