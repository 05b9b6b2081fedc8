#pragma once

#include "tora/drift/diff.hpp"

namespace tora::drift {

/// What happened to one operator, which either side may lack. Nothing if it is the same in both.
std::optional<Change> compare_operator(const Side& old_side, const Known* before, const Side& new_side,
                                       const Known* after);

}  // namespace tora::drift
