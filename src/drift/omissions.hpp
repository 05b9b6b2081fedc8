#pragma once

#include "tora/drift/diff.hpp"

namespace tora::drift {

/// Whether the headers beyond the main ones can be compared. Much of what they declare depends on the platform and on
/// the standard library, so a difference there would pass for a change. Both sides must have their public API.
bool compares_further_headers(const Side& before, const Side& after);

/// What `diff`, which is that of these two sides, leaves open.
std::vector<Omission> omissions_of(const Side& before, const Side& after, const Diff& diff, const Filter& wanted);

}  // namespace tora::drift
