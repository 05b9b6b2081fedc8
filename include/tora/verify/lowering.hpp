#pragma once

#include "tora/api/release.hpp"
#include "tora/schema/source.hpp"

namespace tora::verify {

/// The public declaration that takes exactly the schema's arguments, in order, with plain integers: the function,
/// or the method of a method-only schema.
api::Entity lower(const schema::Operator& op);

/// The same for the method, whatever the variants. The schema must have a `self`.
api::Entity lower_method(const schema::Operator& op);

/// The `call` of the operator's struct in `at::_ops`.
api::Entity lower_call(const schema::Operator& op);

}  // namespace tora::verify
