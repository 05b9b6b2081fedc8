#pragma once

#include "tora/clang/sources.hpp"

namespace tora::clang {

/// libtorch's headers that a file includes before any code or macro of its own, directly or by way of its own headers.
/// To precompile these hides nothing, since the file would have read exactly them first.
std::vector<std::string> leading_includes(const SourceJob& job);

}  // namespace tora::clang
