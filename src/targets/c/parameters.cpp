#include "parameters.hpp"

#include <algorithm>
#include <array>

#include "tora/support/text.hpp"
#include "tora/targets/counterparts.hpp"

namespace tora::targets::c {
namespace {

constexpr auto role_names = std::to_array<std::string_view>({"value", "data", "length", "null", "tensors", "result"});

std::string role_of(const Parameter& parameter) {
  return std::string(role_names.at(static_cast<std::size_t>(parameter.role)));
}

/// What a parameter carries, in the schema's terms.
struct Cargo {
  std::string name;
  std::string type;
};

Cargo cargo_of(const Parameter& parameter, const schema::Schema& schema) {
  if (parameter.role == Parameter::Role::Tensors) return {"", "Tensor"};
  if (parameter.role == Parameter::Role::Result)
    return {result_name(schema, parameter.carried), to_string(schema.results[parameter.carried].type)};
  const schema::Argument& argument = schema.arguments[parameter.carried];
  return {argument.name, to_string(argument.type)};
}

}  // namespace

std::string type_name(std::string_view c_type) { return replace_all(c_type, "*", "_pointer"); }

std::vector<Context> parameter_contexts(const Wrapper& wrapper, const schema::Schema& schema) {
  std::vector<Context> contexts;
  contexts.reserve(wrapper.parameters.size());
  for (const Parameter& parameter : wrapper.parameters) {
    const Cargo cargo = cargo_of(parameter, schema);
    Context& context = contexts.emplace_back();
    context.set("name", parameter.name).set("c_type", parameter.type).set("type_name", type_name(parameter.type));
    context.set("schema_type", cargo.type).set("argument", cargo.name).set("role", role_of(parameter));
    for (const std::string_view role : role_names) context.flag("is_" + std::string(role), role == role_of(parameter));
  }
  return contexts;
}

Json prototype_json(const Wrapper& wrapper, const schema::Schema& schema) {
  Json parameters = Json::array();
  for (const Parameter& parameter : wrapper.parameters) {
    Cargo cargo = cargo_of(parameter, schema);
    Json& item = parameters.emplace_back(json_object(5));
    item["name"] = parameter.name;
    item["c_type"] = parameter.type;
    item["schema_type"] = std::move(cargo.type);
    item["role"] = role_of(parameter);
    item["argument"] = std::move(cargo.name);
  }
  Json prototype = json_object(8);
  prototype["symbol"] = wrapper.symbol;
  prototype["result"] = wrapper.result;
  prototype["tensor_results"] = wrapper.tensor_slots;
  prototype["parameters"] = std::move(parameters);
  return prototype;
}

}  // namespace tora::targets::c
