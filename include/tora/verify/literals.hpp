#pragma once

#include <string>
#include <string_view>

#include "tora/api/release.hpp"
#include "tora/schema/schema.hpp"

namespace tora::verify {

/// The C++ for a default: `at::kLong`, `{1, 1}`. `None` is `{}`.
std::string cpp_expression(const schema::Default& value, const schema::Type& type);

/// Whether two spellings of a C++ default have one value, as `{}` and `::std::nullopt` do.
bool same_default(const api::Parameter& a, const api::Parameter& b);

/// `text` as a C++ string literal.
std::string cpp_string(std::string_view text);

}  // namespace tora::verify
