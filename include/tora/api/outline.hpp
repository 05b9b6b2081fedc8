#pragma once

#include "tora/api/usage.hpp"

// What the preprocessor alone sees of a user's file on one release.
namespace tora::api {

/// Code of the user's under `#if`, `#elif` or `#else`.
struct Branch {
  Site at;                ///< Of its directive, without a column.
  std::string condition;  ///< Under which it is compiled, such as `defined(WITH_CUDA)`.
  bool is_taken = false;
  /// If it is skipped, the macros of the condition that neither the command, the compiler nor a library defines.
  NameSet open_macros;
  std::size_t first_line = 0;  ///< Of the `#if` that it belongs to.
  std::size_t last_line = 0;   ///< Of the `#endif`.
};

/// An #include that the search path has no answer to.
struct Request {
  std::string header;
  std::string includer;   ///< Empty unless that is a file of the user's.
  bool is_query = false;  ///< It is only `__has_include` that asks.
};

/// An #include in a file of the user's, of a header of libtorch or of pybind11.
struct Inclusion {
  Site at;  ///< Of the header's name.
  std::string header;
};

struct Outline {
  std::vector<Branch> branches;  ///< Not those within one that is skipped.
  std::vector<Request> requests;
  std::vector<Inclusion> inclusions;
  std::map<Site, std::string> targets;  ///< The user's own definitions of TORCH_TARGET_VERSION.
  NameSet own_files;                    ///< The real paths of the user's files that were read.
};

}  // namespace tora::api
