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
  std::vector<std::string> files;  ///< Those that were read.

  /// The install's native_functions.yaml, which is cached with the index. Nothing if there is none, or it is faulty.
  std::optional<schema::Source> packaged_source;

  // After a parse, these two go on while the caller does.
  std::future<std::string> saving;  ///< Of the cache. It yields a warning, or an empty string.
  std::future<void> cleanup;        ///< Of the AST. Its destructor waits for both.
};

/// Indexes the install's headers, or takes the index from the cache, and checks it against the libraries.
/// Throws on any error from clang, since a broken parse would look like removed operators.
LoadedRelease load_release(const install::Install& install, const LoadOptions& options);

/// TORA_CACHE_DIR, else the platform's cache folder.
Path default_cache_folder();

std::string libclang_version();
Path libclang_path();

}  // namespace tora::headers
