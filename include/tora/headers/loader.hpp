#pragma once

#include <functional>
#include <future>
#include <string>
#include <vector>

#include "tora/headers/snapshot.hpp"
#include "tora/install/install.hpp"

namespace tora::headers {

struct LoadOptions {
  std::vector<std::string> clang_arguments;
  bool kernels = false;                ///< Also read the dispatch headers, which a plain `gen` has no use for.
  Path cache_folder;                   ///< Empty for no cache.
  std::function<void()> before_parse;  ///< Called if the cache has no answer.
};

struct LoadedRelease {
  Snapshot snapshot;  ///< It has no source if the install has none, or a faulty one.
  bool from_cache = false;
  std::future<std::string> saving;  ///< Of the cache, after a parse. It yields a warning, or an empty string.
};

/// Indexes the install's headers, or takes the index from the cache, and checks it against the libraries.
/// Throws on any error from clang, since a broken parse would look like removed operators.
LoadedRelease load_release(const install::Install& install, const LoadOptions& options);

/// Reads an install's native_functions.yaml, under a label that is the same on every machine.
schema::Source parse_packaged_source(const TextFile& file);

/// TORA_CACHE_DIR, else the platform's cache folder.
Path default_cache_folder();

std::string libclang_version();
Path libclang_path();

}  // namespace tora::headers
