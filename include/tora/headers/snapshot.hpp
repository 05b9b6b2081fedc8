#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/headers/release.hpp"
#include "tora/support/text_file.hpp"

namespace tora::headers {

/// A file that was read, and what it was then.
struct HeaderFile {
  std::string path;
  std::string stamp;  ///< Empty where it cannot be trusted. Only then is there a hash.
  std::string hash;

  bool operator==(const HeaderFile&) const = default;
};

/// The one format of snapshots and of the cache. Only the cache has files.
struct Snapshot {
  Release release;
  std::optional<schema::Source> source;  ///< The native_functions.yaml that was packaged with the release.
  std::vector<HeaderFile> files;
};

/// Whether a file starts like a snapshot, whole or not.
bool is_snapshot(const Path& file);
std::string write_snapshot(const Snapshot& snapshot);

/// Throws for a file that is damaged, edited or of a newer format.
Snapshot read_snapshot(const TextFile& file);

}  // namespace tora::headers
