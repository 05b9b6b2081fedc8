#include "registry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/text.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::targets::nodes {
namespace {

/// A port type of the SDK, and how the editor stores it.
struct EditorType {
  std::string_view port_type;
  int value_type;
  std::string_view class_type;
  std::string_view interface_type;
};

constexpr std::string_view editor_profile = "gemmafusionsuite-msvc-v1";
constexpr auto editor_types = std::to_array<EditorType>({
    {"Tensor", 17, "struct Data::Tensor", "struct Data::Interfaces::ITensor"},
    {"Numeric", 13, "double", "double"},
    {"Integral", 5, "__int64", "__int64"},
    {"Boolean", 15, "struct Core::Bool", "struct Core::Bool"},
    {"Enum", 17, "struct Data::Enum", "struct Data::Interfaces::IEnum"},
    {"String", 19, "struct Data::String", "struct Data::Interfaces::IString"},
});

/// The editor's type for a port. The graph tools refuse a whole registry for one unknown type, so each type that Tora
/// adds is given as the nearest that they know, such as a list as its element. They connect no such port.
const EditorType& editor_type_of(std::string_view port_type) {
  port_type = port_type == "Device" ? "Enum" : port_type == "Generator" ? "Tensor" : without_suffix(port_type, "List");
  const auto* const found = std::ranges::find(editor_types, port_type, &EditorType::port_type);
  return found != editor_types.end() ? *found : editor_types.back();
}

std::string_view kind_of(schema::BaseType base) {
  using enum schema::BaseType;
  switch (base) {
    case Int:
    case DeviceIndex: return "Int";
    case Float: return "Float";
    case Bool:
    case SymBool: return "Bool";
    case Str: return "Str";
    case Storage: return "Unknown";
    default: return name_of(base);
  }
}

std::string_view truth(bool value) { return value ? "true" : "false"; }

/// The members that inputs and outputs share, and the closing brace.
void end_port(std::string& text, const Port& port, const schema::Type& type) {
  const EditorType& editor = editor_type_of(port.type);
  const bool has_optional =
      std::ranges::count(type.wrappers, schema::Type::Wrapper::Kind::Optional, &schema::Type::Wrapper::kind) != 0;
  const std::string property = fmt::format("Data::{}Property<{}, {}>", editor.port_type, verify::cpp_string(port.label),
                                           verify::cpp_string(port.help));
  fmt::format_to(std::back_inserter(text),
                 R"("key":{},"type":"{}","kind":"{}","optional":{},"list":{},"cppPropertyType":{},)",
                 json_string(port.label), to_string(type), kind_of(type.base), truth(has_optional),
                 truth(type.is_list()), json_string(property));
  fmt::format_to(std::back_inserter(text), R"("editorType":{{"ValueType":{},"ClassType":"{}","InterfaceType":"{}"}}}})",
                 editor.value_type, editor.class_type, editor.interface_type);
}

void add_input(std::string& text, const Port& port, const schema::Argument& argument) {
  const auto out = std::back_inserter(text);
  fmt::format_to(out, R"({{"argument":"{}","keywordOnly":{},)", argument.name, truth(argument.keyword_only));
  if (argument.default_value)
    fmt::format_to(out, R"("defaultExpression":{},)", json_string(argument.default_value->text));
  if (port.element)
    fmt::format_to(out, R"("split":{{"index":{},"length":{}}},)", *port.element, argument.type.list_size());
  end_port(text, port, port.element ? schema::Type{schema::BaseType::Int} : argument.type);
}

void add_output(std::string& text, const Port& port, const schema::Result& result) {
  fmt::format_to(std::back_inserter(text), R"({{"index":{},)", port.carried);
  if (!result.name.empty()) fmt::format_to(std::back_inserter(text), R"("returnName":"{}",)", result.name);
  end_port(text, port, result.type);
}

}  // namespace

// As text, since a tree of JSON values takes longer than the node's header.
std::string registry_entry(const Node& node) {
  const schema::Schema& schema = node.schema();
  std::string text = fmt::format(
      R"({{"operator":"aten.{}.{}","schema":{},"schemaSignature":{},"implementationId":"{}","className":"{}",)"
      R"("name":{},"description":{},"inputs":[)",
      schema.base, schema.overload.empty() ? "default" : schema.overload, json_string(node.operation->entry.text),
      json_string(schema::canonical_signature(schema)), node.id.uuid(), node.class_name,
      json_string(node.operation->display_name()), json_string(node.description()));
  for (const Port& port : node.ports.inputs) {
    if (text.back() != '[') text += ',';
    add_input(text, port, schema.arguments[port.carried]);
  }
  text += R"(],"outputs":[)";
  for (const Port& port : node.ports.outputs) {
    if (text.back() != '[') text += ',';
    add_output(text, port, schema.results[port.carried]);
  }
  return text + "]}";
}

std::string registry_json(const std::vector<std::string>& entries, const Json& more) {
  Json registry{{"version", 2}, {"editorProfile", editor_profile}};
  for (const auto& member : more.items()) {
    if (!registry.contains(member.key())) registry[member.key()] = member.value();
  }
  registry["operations"] = Json::array();
  return dump_json(registry, "operations", entries);
}

}  // namespace tora::targets::nodes
