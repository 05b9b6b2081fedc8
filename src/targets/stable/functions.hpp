#pragma once

#include "tora/targets/stable.hpp"

namespace tora::targets::stable {

/// The slots of the stack that every call hands over. No schema has half as many arguments.
inline constexpr std::size_t stack_size = 64;

/// Whether that ABI can pass a value of the type.
bool is_carried(const schema::Type& type, const Version& abi);

struct Parameter {
  std::string type;
  std::string name;
  std::string default_text;  ///< Empty for none.
};

/// One C++ function that calls an operator.
struct Function {
  std::string name;
  std::vector<std::string> results;
  std::vector<Parameter> parameters;
  std::vector<std::string> values;  ///< An expression for each of the schema's arguments.

  std::string result() const;
  std::string declaration() const;
  std::string signature() const;  ///< What tells it from its overloads.
};

/// The functions for one schema, as ATen has them. The first takes exactly the schema's arguments, in their order.
std::vector<Function> functions_of(const schema::Schema& schema, const Version& abi);

/// The same for each of the schemas. Where a call would fit two overloads, the one that asks for more gives up its
/// defaults.
std::vector<std::vector<Function>> functions_of(std::span<const schema::Schema* const> schemas, const Version& abi);

/// The overloads to delete, because a call with an `int` would reach a flag of one function and not a list of another.
std::vector<Function> traps_among(const std::vector<Function>& functions);

}  // namespace tora::targets::stable
