#include "ports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tora/support/text.hpp"
#include "tora/support/yaml.hpp"
#include "tora/targets/counterparts.hpp"

namespace tora::targets::nodes {
namespace {

/// The port types that the bridge can convert to and from a schema type, the usual one first.
std::vector<std::string_view> port_types_for(schema::BaseType base, bool list) {
  using enum schema::BaseType;
  switch (base) {
    case Tensor: return {list ? "TensorList" : "Tensor"};
    case Scalar:
    case Float: return {list ? "NumericList" : "Numeric"};
    case Int:
    case SymInt:
    case DeviceIndex: return {list ? "IntegralList" : "Integral", list ? "NumericList" : "Numeric"};
    case Bool:
    case SymBool: return {list ? "BooleanList" : "Boolean"};
    case Str:
    case Dimname:
      return list ? std::vector<std::string_view>{"StringList"} : std::vector<std::string_view>{"String", "Enum"};
    case ScalarType:
    case Layout:
    case MemoryFormat:
    case QScheme: return {"Enum", "String"};
    case Device: return {"Device", "String", "Enum"};
    case Generator:
    case Storage:
    case Stream: return {name_of(base)};
    default: return {};
  }
}

/// The key in `types:`. Optionals, alias marks and list lengths do not change a port's type.
std::string type_key(const schema::Type& type) {
  return std::string(name_of(type.base)) + (type.is_list() ? "[]" : "");
}

std::string read_port_type(const yaml::Reader& field) {
  const std::optional<schema::BaseType> base = schema::base_type_named(without_suffix(field.key(), "[]"));
  if (!base || port_types_for(*base, false).empty())
    field.fail_at_key("this is not a schema type", "write a type such as int or int[], with no '?' or length");
  const std::vector<std::string_view> allowed = port_types_for(*base, field.key().ends_with("[]"));
  std::string type = field.string();
  if (std::ranges::find(allowed, type) == allowed.end()) {
    field.fail(fmt::format("a port of type '{}' cannot carry {}", one_line(type), field.key()),
               "use " + join(allowed, " or "));
  }
  return type;
}

std::map<std::string, std::string, std::less<>> read_labels(const std::optional<yaml::Reader>& map) {
  std::map<std::string, std::string, std::less<>> labels;
  if (!map) return labels;
  for (const yaml::Reader& field : map->members()) {
    if (!is_identifier(field.key()))
      field.fail_at_key("this is not an argument's name", "write the name in the schema, such as keepdim");
    labels.emplace(field.key(), field.string());
  }
  return labels;
}

}  // namespace

PortRules::PortRules(const TextFile& file) : m_file(file.name) {
  const yaml::Node document = yaml::parse(file);
  if (!document.is_map()) {
    throw input_error({file.name}, document.is_null() ? "the ports file is empty" : "this is not a ports file",
                      "It has 'version: 1', and any of 'labels:', 'types:' and 'operations:'.");
  }
  const yaml::Reader root(file, document);
  root.require_version(1);
  root.allow({"version", "labels", "types", "operations"});
  m_labels = read_labels(root.optional("labels"));
  if (const auto types = root.optional("types")) {
    for (const yaml::Reader& field : types->members()) m_types.emplace(field.key(), read_port_type(field));
  }
  if (!root.optional("operations")) return;
  for (const yaml::Reader& node : root.required("operations").members()) {
    node.allow({"inputs", "outputs"});
    m_operations.emplace(node.key(), Overrides{read_labels(node.optional("inputs")),
                                               read_labels(node.optional("outputs")),
                                               {file.name, node.line()}});
  }
}

std::vector<std::string> PortRules::operations() const {
  std::vector<std::string> names;
  names.reserve(m_operations.size());
  for (const auto& [name, overrides] : m_operations) names.push_back(name);
  return names;
}

Port PortRules::port(const std::string& name, const schema::Type& type, bool keyword_only) const {
  Port result{name, name == "self" ? "Input" : title_case(name)};
  if (const auto custom = m_labels.find(name); custom != m_labels.end()) result.label = custom->second;
  std::vector<std::string_view> marks;
  if (type.is_optional()) marks.emplace_back("optional");
  if (type.is_list()) marks.emplace_back("list");
  if (keyword_only) marks.emplace_back("kw_only");
  if (!marks.empty()) result.label += " (" + join(marks, ",") + ")";

  const auto custom = m_types.find(type_key(type));
  result.type = custom != m_types.end() ? custom->second : port_types_for(type.base, type.is_list()).front();
  result.help = name + ": " + to_string(type);
  return result;
}

void PortRules::settle_labels(const schema::Schema& schema, std::vector<Port>& ports, Names Overrides::* side) const {
  const auto overrides = m_operations.find(schema.name());
  const Names none;
  const Names& exact = overrides == m_operations.end() ? none : overrides->second.*side;
  std::set<std::string> taken;
  for (const auto& [name, label] : exact) {
    if (std::ranges::find(ports, name, &Port::name) == ports.end()) continue;
    if (!taken.insert(label).second) {
      throw input_error(overrides->second.place,
                        fmt::format("operations.{}: two ports have the label '{}'", schema.name(), label),
                        "Give each its own.");
    }
  }
  // `self` and `input` are both "Input". The later one gets a number.
  for (Port& current : ports) {
    if (const auto given = exact.find(current.name); given != exact.end()) {
      current.label = given->second;
      continue;
    }
    const std::string wanted = current.label;
    const std::size_t marks = std::min(wanted.rfind(" ("), wanted.size());
    for (int number = 2; !taken.insert(current.label).second; ++number) {
      current.label = fmt::format("{} {}{}", wanted.substr(0, marks), number, wanted.substr(marks));
    }
  }
}

NodePorts PortRules::ports_in_any_release(const schema::Schema& schema) const {
  NodePorts ports;
  for (const schema::Argument& argument : schema.arguments) {
    Port& input = ports.inputs.emplace_back(port(argument.name, argument.type, argument.keyword_only));
    if (argument.default_value) input.help += " = " + argument.default_value->text;
  }
  for (const schema::Result& result : schema.results) {
    ports.outputs.push_back(port(result_name(schema, ports.outputs.size()), result.type, false));
  }
  settle_labels(schema, ports.inputs, &Overrides::inputs);
  settle_labels(schema, ports.outputs, &Overrides::outputs);
  return ports;
}

NodePorts PortRules::ports_of(const schema::Schema& schema) const {
  NodePorts ports = ports_in_any_release(schema);
  const auto overrides = m_operations.find(schema.name());
  if (overrides == m_operations.end()) return ports;
  const Overrides& given = overrides->second;
  for (const auto& [labels, present] :
       {std::pair(&given.inputs, &ports.inputs), std::pair(&given.outputs, &ports.outputs)}) {
    for (const auto& [name, label] : *labels) {
      if (std::ranges::find(*present, name, &Port::name) != present->end()) continue;
      throw input_error(
          given.place, fmt::format("operations.{}: the node has no port '{}'", schema.name(), name),
          "Its ports there are: " + join(*present, ", ", [](const Port& other) { return other.name; }) + ".");
    }
  }
  return ports;
}

}  // namespace tora::targets::nodes
