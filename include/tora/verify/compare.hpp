#pragma once

#include "tora/rules/change.hpp"

// An audit compares what a schema implies with what the headers have, and a diff compares two releases. Both use these.
namespace tora::verify {

/// How `after` differs from `before`, by PyTorch's own rules for schemas.
rules::Changes compare_schemas(const schema::Schema& before, const schema::Schema& after);

/// How `after` differs from `before` in C++. A default that only one of them has is no difference here: ATen leaves
/// them off its schema-order functions.
rules::Changes compare_signatures(const api::Entity& before, const api::Entity& after);

}  // namespace tora::verify
