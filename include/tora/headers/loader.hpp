#pragma once

#include <functional>
#include <future>
#include <string>
#include <vector>

#include "tora/headers/release.hpp"
#include "tora/install/install.hpp"

namespace tora::headers {

struct LoadOptions {
  std::vector<std::string> clang_arguments;
  bool kernels = false;                ///< Also read the dispatch headers, which a plain `gen` has no use for.
  Path cache_folder;                   ///< Empty for no cache.
  std::function<void()> before_parse;  ///< Called if the cache has no answer.
};

struct LoadedRelease {
  Release release;
  bool from_cache = false;
  std::vector<std::string> files;  ///< The headers that were read.

  /// Saves the cache while the caller goes on; its destructor waits. It yields a warning, or an empty string.
  std::future<std::string> saving;
};

/// Indexes the install's headers, or takes the index from the cache, and checks it against the libraries.
/// Throws on any error from clang, since a broken parse would look like removed operators.
LoadedRelease load_release(const install::Install& install, const LoadOptions& options);

/// TORA_CACHE_DIR, else the platform's cache folder.
Path default_cache_folder();

std::string libclang_version();
Path libclang_path();

}  // namespace tora::headers
