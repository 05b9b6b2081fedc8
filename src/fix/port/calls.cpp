// Finds the schema behind a call, by the names and the kinds of its parameters.
#include "calls.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/targets/stable.hpp"

namespace tora::fix {
namespace {

namespace stable = targets::stable;

stable::Floor floor_for(const check::StableAbi& abi, check::StableTarget& target) {
  const check::StableAbi& oldest = target.oldest_beside(abi);
  return {std::max(target.version(), stable::first_abi()), &oldest != &abi ? &oldest.operators() : nullptr};
}

const schema::Argument* argument_named(const schema::Schema& schema, const std::string& name) {
  const auto found = std::ranges::find(schema.arguments, name, &schema::Argument::name);
  return found != schema.arguments.end() ? &*found : nullptr;
}

/// Whether the C++ type could stand for the schema's.
bool is_alike(const api::Type& declared, const schema::Type& type) {
  const std::string text = to_short_string(declared);
  const std::vector<std::string_view> words = words_in(text);
  using enum schema::BaseType;
  return std::ranges::all_of(std::array{Tensor, Scalar, Dimname, ScalarType}, [&](schema::BaseType base) {
    return (std::ranges::count(words, name_of(base)) != 0) == (type.base == base);
  });
}

bool is_declared_by(const schema::Schema& schema, const api::Entity& function) {
  std::size_t covered = function.is_method() ? 1 : 0;
  for (const api::Parameter& parameter : function.parameters) {
    const schema::Argument* argument = argument_named(schema, parameter.name);
    const bool folds = argument == nullptr && parameter.name == "options" && schema::options_start(schema.arguments);
    if (!folds && (argument == nullptr || !is_alike(parameter.type, argument->type))) return false;
    covered += folds ? 4 : 1;
  }
  return covered == schema.arguments.size() && (!function.is_method() || schema.self());
}

OperatorCall call_of(const schema::Schema& schema, const check::Departure& call, check::StableTarget& target) {
  const api::Entity& function = call.target.entity;
  OperatorCall result{schema.base, stable::first_abi()};
  // A wrapper takes None for what the ABI cannot pass, so only what is given counts.
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    const schema::Argument* argument = argument_named(schema, function.parameters[i].name);
    const bool is_given = i < call.use.arguments.size() && !contains(call.use.arguments[i], "nullopt");
    if (argument == nullptr || (!is_given && argument->default_value && argument->default_value->is_none())) continue;
    const std::optional<Version> first = stable::first_abi_for(argument->type);
    if (!first) return {schema.base};
    result.since = std::max(result.since, first);
  }
  if (std::string objection = stable::objection_to(schema, {*result.since}); !objection.empty())
    return {schema.base, std::nullopt, fmt::format("{} gets no wrapper: {}.", schema.name(), objection)};
  if (result.since > target.version()) return result;
  if (const std::string objection = stable::objection_to(schema, floor_for(*call.abi, target)); !objection.empty()) {
    const Version release = Version::parse(call.abi->version()).value_or(target.version());
    return {schema.base, release.to_minor(), objection + "."};
  }
  if (function.is_method() && schema.self() != 0)
    result.obstacle = "Call the function, where the object is not the first argument.";
  return result;
}

}  // namespace

std::optional<OperatorCall> operator_call_of(const check::Departure& call, check::StableTarget& target) {
  const api::Entity& function = call.target.entity;
  const std::string& leaf = function.name.leaf;
  for (const std::string_view base : {std::string_view(leaf), without_suffix(without_suffix(leaf, "_outf"), "_out")}) {
    for (const auto& [name, entry] : check::overloads_in(call.abi->operators(), base)) {
      const schema::Operator* op = entry.op.get();
      if (op != nullptr && op->schema.is_out() == (base != leaf) && is_declared_by(op->schema, function))
        return call_of(op->schema, call, target);
    }
  }
  return std::nullopt;
}

std::vector<const schema::Schema*> wrappable(const NameSet& names, const check::StableAbi& abi,
                                             check::StableTarget& target) {
  std::vector<const schema::Schema*> schemas;
  for (const auto& [name, entry] : abi.operators()) {
    if (entry.op && (names.contains(name) || names.contains(schema::base_name(name))) &&
        stable::objection_to(entry.op->schema, floor_for(abi, target)).empty())
      schemas.push_back(&entry.op->schema);
  }
  return schemas;
}

}  // namespace tora::fix
