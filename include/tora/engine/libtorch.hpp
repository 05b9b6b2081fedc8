#pragma once

#include <cstdint>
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

/// An opened release, from an install or a snapshot. Each `with_…` below reads one more part of it.
struct Libtorch {
  install::Location location;
  std::optional<install::Install> install;  ///< Nothing for a snapshot.
  api::Snapshot snapshot;                   ///< Empty for an install whose headers were not read.
  std::vector<std::string> files;           ///< What it was read from.
  bool from_cache = false;

  /// The writes to the cache that a parse has started. Each yields a warning, or an empty string.
  std::vector<std::shared_future<std::string>> saving;

  const api::Release& release() const { return snapshot.release; }
  bool has_packaged_source() const { return snapshot.source || (install && install->schema_file); }

  /// The native_functions.yaml that came with it. Throws if that is faulty.
  std::optional<schema::Source> packaged_source() const;
};

/// How much of a snapshot to read. Its public API takes the most time.
enum class SnapshotPart : std::uint8_t { Operators, WholeApi };

/// Whether to read on which devices each operator has a kernel, and which operators PyTorch warns of at run time.
enum class Kernels : std::uint8_t { Skip, Read };

/// Reads a snapshot, unpacks an archive, or fetches a release that is named and missing. It reads no header.
Libtorch open_libtorch(const install::Location& location, const ParserOptions& options,
                       SnapshotPart part = SnapshotPart::Operators);

/// With its headers indexed, by libclang or from the cache, and checked against its libraries.
Libtorch with_headers(Libtorch libtorch, const ParserOptions& options, Kernels kernels);

/// The same with its kernels and its public API. Throws for a snapshot that lacks that.
Libtorch with_public_api(Libtorch libtorch, const ParserOptions& options);

// PyTorch's run-time warnings are strings in its main library. The next three never fetch the whole library for them,
// and so have them only if it is at hand.

/// As `with_public_api`, but from the main headers alone, which is quicker.
Libtorch with_main_api(Libtorch libtorch, const ParserOptions& options);

/// With its build, but no index of an install's headers.
Libtorch with_build(Libtorch libtorch);

/// As `with_headers` with `Kernels::Read`.
Libtorch with_kernels(Libtorch libtorch, const ParserOptions& options);

/// The parts of a runtime for which a library may have to be fetched.
struct RuntimeParts {
  bool schemas = true;
  bool pybind11 = true;
  bool needs = true;
};

/// With its build and its symbols. It reads no header, and keeps any index that it has.
Libtorch with_symbols(Libtorch libtorch);

/// With what its libraries register and need when they are loaded. It must have its index already.
Libtorch with_runtime(Libtorch libtorch, RuntimeParts parts = {});

/// Where parses are cached. Empty under `--no-cache`.
Path cache_folder_of(const ParserOptions& options);

}  // namespace tora::engine
