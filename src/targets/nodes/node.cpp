#include "node.hpp"

#include <fmt/format.h>

#include "tora/support/hash.hpp"
#include "tora/support/text.hpp"
#include "tora/targets/counterparts.hpp"
#include "tora/targets/manifest.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::targets::nodes {
namespace {

using verify::cpp_string;

std::string uuid_arguments(const schema::NodeId& id) {
  const std::span bytes(id.bytes);
  const std::string tail =
      join(bytes.subspan(8), ", ", [](const std::uint8_t& byte) { return "0x" + to_hex({&byte, 1}); });
  return fmt::format("0x{}, 0x{}, 0x{}, {{ {} }}", to_hex(bytes.subspan(0, 4)), to_hex(bytes.subspan(4, 2)),
                     to_hex(bytes.subspan(6, 2)), tail);
}

/// A default as the host holds it. Members of enumerations go by name.
std::string variant_expression(const schema::Type& type, const schema::Default& value) {
  if (const auto* constant = std::get_if<schema::Constant>(&value.value))
    return "Data::Variant(" + cpp_string(constant->name) + ")";
  if (const auto* list = std::get_if<schema::Items>(&value.value)) {
    const auto item_expression = [&](const schema::Default& item) {
      return "Data::Variant(" + verify::cpp_expression(item, type) + ")";
    };
    return "Data::Variant(Data::Variant::List{" + join(list->items, ", ", item_expression) + "})";
  }
  const std::string expression = verify::cpp_expression(value, type);
  return (type.is_list() ? "tora::bridge::integers(" : "Data::Variant(") + expression + ")";
}

Context port_context(const Port& port) {
  Context context;
  context.set("name", port.name)
      .set("port_type", port.type)
      .set("label", cpp_string(port.label))
      .set("help", cpp_string(port.help));
  return context;
}

/// What an input has while it is unset.
struct Unset {
  std::optional<schema::Default> value;
  bool is_allowed = false;
};

Unset when_unset(const schema::Argument& argument, const Port& port) {
  const auto share = port.element ? default_of_element(argument, *port.element) : std::nullopt;
  Unset unset{.is_allowed = argument.default_value || argument.type.is_optional()};
  if (share) unset.value = schema::Default{*share};
  if (!port.element && argument.default_value && !argument.default_value->is_none())
    unset.value = argument.default_value;
  return unset;
}

Context input_context(const schema::Argument& argument, const Port& port, const api::Type& declared) {
  const Unset unset = when_unset(argument, port);
  Context context = port_context(port);
  context.set("cpp_type", port.element ? "int64_t" : to_string(declared)).flag("is_element", port.element.has_value());
  context.flag("optional", unset.is_allowed && !unset.value).flag("has_default", unset.value.has_value());
  if (unset.value) {
    context.set("default", variant_expression(port.element ? argument.type.inner() : argument.type, *unset.value));
  } else {
    context.flag("default", false);
  }
  return context;
}

/// The arguments that are put together from their ports.
std::vector<Context> split_contexts(const Node& node, const Callee& callee) {
  std::map<std::size_t, std::vector<Context>> elements;
  for (const Port& port : node.ports.inputs) {
    if (port.element)
      elements[port.carried].push_back(
          input_context(node.schema().arguments[port.carried], port, callee.types[port.carried]));
  }
  std::vector<Context> splits;
  for (auto& [index, ports] : elements) {
    const schema::Argument& argument = node.schema().arguments[index];
    Context& split = splits.emplace_back();
    split.set("name", argument.name).set("cpp_type", to_string(callee.types[index])).list("elements", std::move(ports));
    split.flag("whole_default", false);
    if (argument.default_value && !default_of_element(argument, 0))
      split.set("whole_default", variant_expression(argument.type, *argument.default_value));
  }
  return splits;
}

Json port_json(const Port& port, const std::string& name) {
  Json item = json_object(6);
  item["label"] = port.label;
  item["argument"] = name;
  item["type"] = port.type;
  return item;
}

}  // namespace

const std::string& Node::description() const {
  return operation->listing.description.empty() ? operation->entry.text : operation->listing.description;
}

Node node_of(const verify::Operation& operation, const PortRules& rules) {
  const schema::Schema& schema = operation.entry.op->schema;
  NodePorts ports = rules.ports_of(schema, operation.listing.splits);
  const schema::NodeId id = schema::node_id(schema);
  return {&operation, id, schema::class_name(schema, id), std::move(ports)};
}

Context node_context(const Node& node) {
  const schema::Schema& schema = node.schema();
  const Callee callee = callee_of(*node.operation);

  std::vector<Context> inputs;
  inputs.reserve(node.ports.inputs.size());
  for (const Port& port : node.ports.inputs)
    inputs.push_back(input_context(schema.arguments[port.carried], port, callee.types[port.carried]));
  std::vector<Context> arguments;
  arguments.reserve(schema.arguments.size());
  for (std::size_t i = 0; i < schema.arguments.size(); ++i) {
    if (i != callee.receiver) arguments.emplace_back().set("name", schema.arguments[i].name);
  }
  std::vector<Context> outputs;
  outputs.reserve(node.ports.outputs.size());
  for (const Port& port : node.ports.outputs)
    outputs.push_back(std::move(port_context(port).set("index", std::to_string(port.carried))));
  std::vector<Context> splits = split_contexts(node, callee);

  Context context;
  context.set("class", node.class_name).set("operation", cpp_string(schema.name()));
  context.set("schema", cpp_string(node.operation->entry.text)).set("description", cpp_string(node.description()));
  context.set("display_name", cpp_string(node.operation->display_name()));
  context.set("namespace", cpp_string(node.operation->listing.category));
  context.set("id", node.id.uuid()).set("uuid_arguments", uuid_arguments(node.id));
  context.set("header", callee.header).set("function", callee.function).flag("method", callee.receiver.has_value());
  context.flag("has_results", !outputs.empty()).flag("several_results", outputs.size() > 1);
  context.flag("has_inputs", !inputs.empty()).flag("has_splits", !splits.empty()).list("splits", std::move(splits));
  context.list("inputs", std::move(inputs)).list("arguments", std::move(arguments)).list("outputs", std::move(outputs));
  return context;
}

Json ports_json(const Node& node) {
  Json inputs = Json::array();
  for (const Port& port : node.ports.inputs) {
    const schema::Argument& argument = node.schema().arguments[port.carried];
    const Unset unset = when_unset(argument, port);
    Json& input = inputs.emplace_back(port_json(port, argument.name));
    input["required"] = !unset.is_allowed;
    input["default"] = unset.value ? default_json(*unset.value) : Json();
    if (port.element) input["split"] = {{"index", *port.element}, {"length", argument.type.list_size()}};
  }
  Json outputs = Json::array();
  for (const Port& port : node.ports.outputs) outputs.push_back(port_json(port, port.name));
  Json both = json_object(2);
  both["inputs"] = std::move(inputs);
  both["outputs"] = std::move(outputs);
  return both;
}

}  // namespace tora::targets::nodes
