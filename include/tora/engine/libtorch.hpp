#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "tora/api/snapshot.hpp"
#include "tora/install/fetcher.hpp"

namespace tora::engine {

struct ParserOptions {
  std::vector<std::string> clang_arguments;
  bool no_cache = false;
  Path cache_folder;                                 ///< Empty for the usual one.
  std::function<void(const std::string&)> progress;  ///< Hears of a parse before it starts, and may throw to stop it.
  std::shared_ptr<install::Fetcher> fetcher = std::make_shared<install::Fetcher>();
};

/// An install or a snapshot, behind one face.
struct Libtorch {
  install::Location location;
  std::optional<install::Install> install;  ///< Nothing for a snapshot.
  api::Snapshot snapshot;                   ///< Empty for an install whose headers were not read.
  std::vector<std::string> files;           ///< What it was read from.
  bool from_cache = false;
  std::vector<std::shared_future<std::string>>
      saving;  ///< Of the cache, after a parse. Each yields a warning, or an empty string.

  const api::Release& release() const { return snapshot.release; }
  bool has_packaged_source() const { return snapshot.source || (install && install->schema_file); }

  /// The native_functions.yaml that came with it. Throws if that is faulty.
  std::optional<schema::Source> packaged_source() const;
};

/// Reads a snapshot, and with `whole` its public API too, unpacks an archive, or fetches a release that is named
/// and missing. It reads no header.
Libtorch open_libtorch(const install::Location& location, const ParserOptions& options, bool whole = false);

/// With its headers indexed, by libclang or from the cache, and checked against its libraries.
Libtorch with_headers(Libtorch libtorch, const ParserOptions& options, bool kernels);

/// The same with its kernels and its public API. Throws for a snapshot that lacks that.
Libtorch with_public_api(Libtorch libtorch, const ParserOptions& options);

/// The same from the main headers alone, which is quicker. It has its warnings only if that takes no fetch.
Libtorch with_main_api(Libtorch libtorch, const ParserOptions& options);

// For a check of source, these two have its run-time warnings only if that takes no fetch.

/// With its build, but no index of an install's headers.
Libtorch with_build(Libtorch libtorch);
Libtorch with_kernels(Libtorch libtorch, const ParserOptions& options);

/// The parts of a runtime for which a library may have to be fetched.
struct RuntimeParts {
  bool schemas = true;
  bool pybind11 = true;
  bool needs = true;
};

/// With its build and its symbols. It reads no header, and keeps any index that it has.
Libtorch with_symbols(Libtorch libtorch);

/// For one that has its index.
Libtorch with_runtime(Libtorch libtorch, RuntimeParts parts = {});

/// Empty for no cache.
Path cache_folder_of(const ParserOptions& options);

}  // namespace tora::engine
