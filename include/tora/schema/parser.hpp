#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "tora/schema/schema.hpp"

namespace tora::schema {

struct ParseFailure {
  std::size_t column = 0;  ///< From 1, within the schema's text.
  std::string message;
};

/// Parses the text of a `func:`. A schema with a type or a default that Tora cannot bind is a failure too.
std::variant<Schema, ParseFailure> parse_schema(std::string_view text);

}  // namespace tora::schema
