#pragma once

#include <optional>
#include <string_view>

#include "tora/schema/schema.hpp"

namespace tora::schema {

/// The value that `text` stands for as a default of `type`, if it is one.
std::optional<Value> parse_default(std::string_view text, const Type& type);

}  // namespace tora::schema
