#pragma once

#include "tora/drift/diff.hpp"

namespace tora::drift {

/// What `diff`, which is that of these two sides, leaves open.
std::vector<Omission> omissions_of(const Side& before, const Side& after, const Diff& diff, const Filter& wanted);

}  // namespace tora::drift
