#include "tora/support/cache.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"
#include "tora/support/update.hpp"

namespace tora {
namespace {

using FileTime = std::filesystem::file_time_type;

constexpr std::size_t key_digits = 32;

bool is_entry(const Path& path) {
  const std::string name = path.filename().string();
  const std::vector<std::string_view> parts = split(without_suffix(without_suffix(name, ".json"), ".draft"), "-");
  constexpr auto kinds =
      std::to_array<std::string_view>({"index", "libtorch", "source", "shared", "inputs", "headers", "generated"});
  return parts.size() == 2 && std::ranges::count(kinds, parts[0]) != 0 && parts[1].size() == key_digits &&
         parts[1].find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace

Path default_cache_folder() { return environment("TORA_CACHE_DIR").value_or(user_cache_folder().string()); }

std::string cache_entry_name(std::string_view kind, std::string_view key) {
  return fmt::format("{}-{}", kind, key.substr(0, key_digits));
}

void mark_as_used(const Path& entry) {
  std::error_code not_ours;
  std::filesystem::last_write_time(entry, FileTime::clock::now(), not_ours);
}

void remove_entry(const Path& entry) {
  std::error_code gone;
  const Path draft = Path(entry).replace_extension(".draft");
  std::filesystem::remove_all(draft, gone);  // One that a killed run left would stop the renaming.
  std::filesystem::rename(entry, draft, gone);
  std::filesystem::remove_all(draft, gone);
}

std::vector<Path> cache_entries(const Path& cache) {
  std::vector<Path> entries;
  if (cache.empty()) return entries;
  for (const Path& folder : {cache, cache / "archives", cache / "sources", cache / "headers"}) {
    for (const Path& path : paths_in(folder)) {
      // Nothing may ever write that entry again, so this removes the lock and the draft that a killed run left of it.
      if (const auto subject = subject_of_leftover(path); subject && is_entry(*subject)) {
        const FileUpdate turn(*subject);
      }
      if (is_entry(path)) entries.push_back(path);
    }
  }
  return entries;
}

void trim_cache(const Path& cache, std::uintmax_t most_bytes) {
  std::vector<std::pair<FileTime, Path>> entries;
  for (const Path& entry : cache_entries(cache)) {
    std::error_code gone;
    const FileTime used = std::filesystem::last_write_time(entry, gone);
    if (!gone && !is_file(entry / keep_mark)) entries.emplace_back(used, entry);
  }
  std::ranges::sort(entries, std::greater());
  const FileTime an_hour_ago = FileTime::clock::now() - std::chrono::hours(1);
  std::uintmax_t total = 0;
  for (const auto& [used, entry] : entries) {
    total += bytes_in(entry);
    if (total > most_bytes && used < an_hour_ago) remove_entry(entry);
  }
}

}  // namespace tora
