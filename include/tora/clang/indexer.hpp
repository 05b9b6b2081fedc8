#pragma once

#include <string>
#include <vector>

#include "tora/api/release.hpp"
#include "tora/api/snapshot.hpp"
#include "tora/support/files.hpp"

namespace tora::clang {

struct Request {
  Path include;
  std::vector<std::string> extra_arguments;
  bool kernels = false;  ///< Also read the dispatch headers and the factories, which nodes have no use for.

  /// To be included in this order, by their names within `include`.
  std::vector<std::string> headers() const;
  std::vector<std::string> arguments() const;
};

/// A file that was read or a folder that was searched, and what it was then.
struct InputFile {
  std::string path;
  std::string stamp;  ///< Empty where it cannot be trusted. Only then is there a hash.
  std::string hash;
};

struct Parse {
  api::Index index;
  std::vector<InputFile> files;
};

/// Throws on any error from clang, since a broken parse would look like removed operators.
Parse index_operators(const Request& request);

std::string libclang_version();
Path libclang_path();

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
