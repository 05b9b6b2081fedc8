#pragma once

#include <string>
#include <vector>

#include "tora/api/release.hpp"
#include "tora/support/files.hpp"

namespace tora::clang {

struct Request {
  Path include;
  std::vector<std::string> extra_arguments;
  bool kernels = false;  ///< Also read the dispatch headers, which a plain `gen` has no use for.

  /// To be included in this order, by their names within `include`.
  std::vector<std::string> headers() const;
  std::vector<std::string> arguments() const;
};

/// A file that was read, and what it was then.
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

}  // namespace tora::clang
