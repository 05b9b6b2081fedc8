#pragma once

#include <clang/Basic/Diagnostic.h>

#include "declarations.hpp"
#include "front_end.hpp"

namespace tora::clang {

/// One of Clang's errors as data. Only its ID and its arguments are read, never its text.
api::Diagnostic diagnostic_of(const cc::Diagnostic& error, FrontEnd& front, Describer* describer);

}  // namespace tora::clang
