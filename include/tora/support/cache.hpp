#pragma once

#include <cstdint>
#include <string_view>

#include "tora/support/files.hpp"

// The one cache of all parts. An entry is a file or a folder, and the entries that were used least recently go first.
namespace tora {

/// TORA_CACHE_DIR, else the platform's cache folder.
Path default_cache_folder();

/// The name of an entry, without any ending: `index-` and 32 digits of the key. Tora removes nothing of another name,
/// since the user may have other files in the folder.
std::string cache_entry_name(std::string_view kind, std::string_view key);

/// Sets the time by which entries are evicted.
void mark_as_used(const Path& entry);

/// A folder that has a file of this name is never evicted.
inline constexpr std::string_view keep_mark = ".tora-keep";

/// All entries, with the drafts of those that are being made or that killed runs left.
std::vector<Path> cache_entries(const Path& cache);

/// Renames the entry to a draft and then removes that, so that what a kill leaves cannot pass for a whole entry.
void remove_entry(const Path& entry);

/// Removes entries until the rest fit, and what killed runs left. One that was used in the last hour stays, since a
/// run may be reading it. Nothing that goes wrong here is an error.
void trim_cache(const Path& cache, std::uintmax_t most_bytes = limits::cache_size);

}  // namespace tora
