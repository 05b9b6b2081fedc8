#pragma once

#include <string>
#include <string_view>

#include "tora/api/release.hpp"
#include "tora/schema/schema.hpp"
#include "tora/schema/source.hpp"

namespace tora::verify {

/// The public declaration that takes exactly the schema's arguments, in order, with plain integers: the function,
/// or the method of a method-only schema.
api::Entity lower(const schema::Operator& op);

/// The same for the method, whatever the variants. The schema must have a `self`.
api::Entity lower_method(const schema::Operator& op);

/// The `call` of the operator's struct in `at::_ops`.
api::Entity lower_call(const schema::Operator& op);

/// Why no target can bind a valid schema, or an empty string. Generated code converts only the types that ATen uses.
std::string binding_problem(const schema::Schema& schema);

/// The C++ for a default: `at::kLong`, `{1, 1}`. `None` is `{}`.
std::string cpp_expression(const schema::Default& value, const schema::Type& type);

/// Whether two spellings of a C++ default have one value, as `{}` and `::std::nullopt` do.
bool same_default(const api::Parameter& a, const api::Parameter& b);

/// `text` as a C++ string literal.
std::string cpp_string(std::string_view text);

}  // namespace tora::verify
