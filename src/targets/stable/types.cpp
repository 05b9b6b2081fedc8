// What the stable ABI's stack can carry.
#include <fmt/format.h>

#include <algorithm>

#include "functions.hpp"

namespace tora::targets::stable {
namespace {

/// The stack knows no more of a type than this.
schema::Type on_the_stack(const schema::Type& type) {
  schema::Type plain = type.shape();
  if (plain.base == schema::BaseType::SymInt) plain.base = schema::BaseType::Int;
  return plain;
}

std::string lack_of(const schema::Type& type) {
  const std::optional<Version> first = first_abi_for(type);
  return fmt::format("{}, which the stable ABI {}", name_of(type.base),
                     first ? "passes only from " + first->text() : "cannot pass");
}

bool is_called_alike(const schema::Schema& a, const schema::Schema& b) {
  const auto type_of = [](const auto& item) { return on_the_stack(item.type); };
  return std::ranges::equal(a.arguments, b.arguments, {}, type_of, type_of) &&
         std::ranges::equal(a.results, b.results, {}, type_of, type_of);
}

}  // namespace

Version first_abi() { return {{2, 10}}; }

std::string target_number(const Version& abi) {
  return fmt::format("0x{:02x}{:02x}000000000000", abi.minor().first, abi.minor().second);
}

std::optional<Version> first_abi_for(const schema::Type& type) {
  switch (type.base) {
    using enum schema::BaseType;
    case Tensor:
    case Int:
    case SymInt:
    case DeviceIndex:
    case Float:
    case Bool:
    case Str:
    case ScalarType:
    case Layout:
    case MemoryFormat:
    case Device: return first_abi();
    case Generator: return Version{{2, 13}};
    default: return std::nullopt;
  }
}

bool is_carried(const schema::Type& type, const Version& abi) {
  const std::optional<Version> first = first_abi_for(type);
  return first && first->minor() <= abi.minor();
}

std::string objection_to(const schema::Schema& schema, const Floor& floor) {
  for (const schema::Argument& argument : schema.arguments) {
    const bool may_be_none = argument.default_value && argument.default_value->is_none();
    if (!is_carried(argument.type, floor.abi) && !may_be_none)
      return fmt::format("'{}' is of the type {}", argument.name, lack_of(argument.type));
  }
  for (const schema::Result& result : schema.results) {
    if (!is_carried(result.type, floor.abi)) return "a result is of the type " + lack_of(result.type);
  }
  const auto type_of = [](const schema::Result& result) { return on_the_stack(result.type); };
  if (!std::ranges::equal(schema.results.begin(), schema.results.end(), schema.results.rbegin(), schema.results.rend(),
                          {}, type_of, type_of))
    return "its results are of mixed types, and libtorch's stable call takes those types in reverse order";
  if (std::max(schema.arguments.size(), schema.results.size()) > stack_size)
    return fmt::format("it has more than {} arguments or results", stack_size);
  if (floor.operators == nullptr) return "";
  const auto oldest = floor.operators->find(schema.name());
  if (oldest == floor.operators->end()) return fmt::format("{} does not have it", floor.abi.text());
  if (!oldest->second.op || !is_called_alike(oldest->second.op->schema, schema))
    return fmt::format("{0} has another schema for it; generate it from {0}", floor.abi.text());
  return "";
}

}  // namespace tora::targets::stable
