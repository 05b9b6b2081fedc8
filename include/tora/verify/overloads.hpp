#pragma once

#include "tora/api/release.hpp"

namespace tora::verify {

/// The overload that differs least from `expected`, or null if there is none of that name.
const api::Entity* nearest_declaration(const api::Entity& expected, const api::Index& index);

/// The same, if it has the expected signature.
const api::Entity* find_declaration(const api::Entity& expected, const api::Index& index);

/// An overload that a call with exactly `chosen`'s arguments would fit as well, or null.
const api::Entity* rival_of(const api::Entity& chosen, const api::Index& index);

}  // namespace tora::verify
