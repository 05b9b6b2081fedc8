#include "wheel_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/archive.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/update.hpp"

namespace tora::install {
namespace {

/// Where a wheel's entry is kept. Empty if it is not.
std::string kept_as(std::string_view entry) {
  if (entry.ends_with('/') || contains(entry, "..")) return "";
  if (entry.ends_with(".dist-info/METADATA") && std::ranges::count(entry, '/') == 1) return "METADATA";
  if (entry == "torch/version.py") return "version.py";
  const bool is_wanted = entry.starts_with("nvidia/") || entry.starts_with("torch/include/pybind11/") ||
                         entry.starts_with("torch/include/fmt/");
  const std::size_t include = entry.find("/include/");
  return is_wanted && include != std::string_view::npos ? std::string(entry.substr(include + 1)) : "";
}

/// The newest that has this version or starts with it; else the last before it; else the first after it.
const Wheel* nearest_wheel(const std::vector<Wheel>& wheels, const std::string& version) {
  const std::vector<int> wanted = version_numbers(version);
  const Wheel* nearest = nullptr;
  for (const Wheel& wheel : wheels) {
    std::vector<int> numbers = version_numbers(wheel.version);
    numbers.resize(wanted.size());
    if (numbers.front() == wanted.front() && (numbers <= wanted || nearest == nullptr)) nearest = &wheel;
  }
  return nearest;
}

/// libarchive compares the checksum of each entry.
void unpack_excerpt(const PartialFile& wheel, const Path& folder) {
  const Path excerpt = folder / "excerpt.zip";
  make_folders(folder);
  write_file(excerpt, excerpt_of_zip(wheel, [](std::string_view entry) { return !kept_as(entry).empty(); }));
  try {
    for_each_in_zip(excerpt, [&](ArchiveEntry& entry) {
      const std::string place = kept_as(entry.name());
      if (place.empty() || entry.size() > limits::file_size) return;
      make_folders((folder / place).parent_path());
      entry.save_as(folder / place);
    });
  } catch (const Error& error) {
    throw error.place().file == excerpt ? environment_error({wheel.name}, error.what(), "") : error;
  }
  std::filesystem::remove(excerpt);
  if (!is_file(folder / "METADATA")) throw environment_error({wheel.name}, "this zip file is no wheel", "");
}

}  // namespace

Path WheelStore::place_for(std::string_view name, std::string_view version) {
  if (!m_folder) m_folder.emplace(m_options.cache_folder, "headers");
  return m_folder->path() / cache_entry_name("headers", KeyBuilder().add(name, version).digest());
}

Path WheelStore::folder_of(const std::string& project, const std::string& version) {
  const Path folder = place_for(project, version);
  const FileLock turn(folder.parent_path() / "lock");
  if (!is_file(folder / "METADATA")) {
    for (const std::string& cause : {project, std::string()}) {
      if (m_failures.contains(cause)) throw Error(m_failures.at(cause));
    }
    try {
      fetch(project, version, folder);
    } catch (const Error& error) {
      m_failures.emplace(dynamic_cast<const Unreachable*>(&error) != nullptr ? "" : project, error);
      throw;
    }
  }
  mark_as_used(folder);
  return folder;
}

/// The folder appears in one step, so one that exists is whole.
void WheelStore::fetch(const std::string& project, const std::string& version, const Path& folder) {
  if (m_options.is_offline) throw environment_error({}, "Tora is offline", "");
  if (!m_index) m_index.emplace();
  const std::vector<Wheel> wheels = m_index->wheels_of(project);
  const Wheel* wheel = nearest_wheel(wheels, version);
  if (wheel == nullptr) throw environment_error({}, fmt::format("the index has no {} {}", project, version), "");
  if (m_options.progress) m_options.progress(fmt::format("fetching the headers in {} {}", project, wheel->version));
  RemoteFile file(wheel->url, m_index->route());
  const Path draft = folder.string() + ".draft";
  std::filesystem::remove_all(draft);
  unpack_excerpt({public_url(wheel->url), file.size(), std::bind_front(&RemoteFile::read, &file)}, draft);
  std::filesystem::remove_all(folder);
  std::filesystem::rename(draft, folder);
}

}  // namespace tora::install
