#include "tora/catalog/splits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora::catalog {
namespace {

bool can_be_split(const schema::Type& type) {
  return (type.base == schema::BaseType::Int || type.base == schema::BaseType::SymInt) && type.wrappers.size() == 1 &&
         type.list_size() != 0;
}

std::string what_can_be_split(const schema::Schema& schema) {
  std::vector<std::string> arguments;
  for (const schema::Argument& argument : schema.arguments) {
    if (can_be_split(argument.type)) arguments.push_back(to_string(argument.type) + " " + argument.name);
  }
  return arguments.empty() ? "Remove these ports: this operation has nothing to split."
                           : fmt::format("Remove these ports, or give them to one of: {}.", join(arguments, ", "));
}

}  // namespace

Split read_split(const yaml::Reader& argument, const std::vector<yaml::Reader>& labels) {
  if (!is_identifier(argument.key()))
    argument.fail_at_key("this is not an argument's name", "write the name in the schema, such as stride");
  if (labels.empty()) argument.fail_at_key("it has no ports", "name one for each element of the list");
  Split split{.place = argument.place()};
  for (const yaml::Reader& field : labels) {
    std::string label = field.string();
    if (trim(label).empty() || std::ranges::any_of(label, is_control))
      field.fail("this is not a port's label", "write one line of text");
    if (std::ranges::count(split.labels, label) != 0)
      field.fail(fmt::format("two ports have the label '{}'", label), "give each its own");
    split.labels.push_back(std::move(label));
  }
  return split;
}

bool fits(const Split& split, const schema::Type& type) {
  return can_be_split(type) && type.list_size() == split.labels.size();
}

std::optional<Error> misfit_among(const Splits& splits, const schema::Schema& schema) {
  for (const auto& [name, split] : splits) {
    const auto argument = std::ranges::find(schema.arguments, name, &schema::Argument::name);
    if (argument == schema.arguments.end())
      return input_error(split.place, fmt::format("{} has no argument '{}' to split", schema.name(), name),
                         what_can_be_split(schema));
    if (fits(split, argument->type)) continue;
    const std::string subject = fmt::format("'{}' of {} is {}", name, schema.name(), to_string(argument->type));
    if (!can_be_split(argument->type))
      return input_error(split.place, subject + ", and only an int[N] or SymInt[N] that is not optional can be split",
                         what_can_be_split(schema));
    return input_error(split.place, fmt::format("{}, but has {}", subject, count_of(split.labels.size(), "port")),
                       fmt::format("Name exactly {}.", argument->type.list_size()));
  }
  return std::nullopt;
}

}  // namespace tora::catalog
