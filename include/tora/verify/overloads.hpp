#pragma once

#include "tora/headers/index.hpp"

namespace tora::verify {

/// The overload that differs least from `expected`, or null if there is none of that name.
const headers::Declaration* nearest_declaration(const headers::Declaration& expected,
                                                const headers::HeaderIndex& index);

/// The same, if it has the expected signature.
const headers::Declaration* find_declaration(const headers::Declaration& expected, const headers::HeaderIndex& index);

/// An overload that a call with exactly `chosen`'s arguments would fit as well, or null.
const headers::Declaration* rival_of(const headers::Declaration& chosen, const headers::HeaderIndex& index);

}  // namespace tora::verify
