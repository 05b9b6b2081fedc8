#pragma once

#include "tora/api/snapshot.hpp"
#include "tora/clang/indexer.hpp"

namespace tora::clang {

struct CacheEntry {
  api::Snapshot snapshot;        ///< Without what the libraries tell.
  std::vector<InputFile> files;  ///< What it was made from.
};

/// The cached index for one request. Nothing that goes wrong here may cost more than time.
class Cache {
 public:
  /// An empty `folder` means no cache.
  Cache(const Path& folder, const Request& request, const Path& schema_file);

  /// Nothing unless every file that was read is as it was.
  std::optional<CacheEntry> find() const;

  /// Returns a warning if it cannot, and else an empty string.
  std::string store(const CacheEntry& entry) const;

 private:
  Path m_file;
};

/// TORA_CACHE_DIR, else the platform's cache folder.
Path default_cache_folder();

}  // namespace tora::clang
