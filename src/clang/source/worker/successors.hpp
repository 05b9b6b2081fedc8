#pragma once

#include "owners.hpp"

namespace clang {
class FunctionDecl;
}

namespace tora::clang {

/// The function that does all the work of this one, such that every call means the same under its name. Else null.
const cc::FunctionDecl* function_behind(const cc::FunctionDecl& forwarder);

}  // namespace tora::clang
