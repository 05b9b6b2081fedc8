#pragma once

#include <clang/Sema/Sema.h>

#include "owners.hpp"

namespace tora::clang {

/// The constructor that a call such as `std::make_shared<T>(…)` or `emplace_back(…)` hands its arguments to, or null.
/// It is worked out from the call alone, since a parse may have skipped the template's body.
const cc::CXXConstructorDecl* constructor_behind(const cc::FunctionDecl& callee,
                                                 llvm::ArrayRef<const cc::Expr*> arguments, cc::Sema& sema);

}  // namespace tora::clang
