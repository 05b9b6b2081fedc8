#pragma once

#include <vector>

#include "request.hpp"
#include "tora/headers/snapshot.hpp"

namespace tora::headers {

/// What one parse found, in the order of the headers.
struct Parsed {
  std::vector<Declaration> declarations;
  std::vector<RecordedOperator> operators;
  std::vector<HeaderFile> files;
};

/// Throws on any error from clang.
Parsed parse(const Request& request);

}  // namespace tora::headers
