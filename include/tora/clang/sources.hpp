#pragma once

#include <functional>

#include "tora/api/usage.hpp"
#include "tora/support/files.hpp"

namespace tora::clang {

/// One of the user's files on one release.
struct SourceJob {
  Path file;
  std::vector<std::string> flags;  ///< With absolute paths, and none of libtorch's.
  Path include;                    ///< The release's.
  std::vector<Path> cuda_folders;
  bool is_cuda = false;

  /// Otherwise a header that files share is read without its function bodies. That is quicker and finds every use, but
  /// no error that arises within one of libtorch's templates.
  bool thorough = true;
};

struct SourceOptions {
  Path cache_folder;  ///< Empty for no cache.
  std::function<void(const std::string&)> progress;
};

/// One for each job. Files that start with the same headers of libtorch share one parse of those.
std::vector<api::Usage> read_sources(const std::vector<SourceJob>& jobs, const SourceOptions& options);

}  // namespace tora::clang
