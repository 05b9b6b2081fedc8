#include "ports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tora/support/text.hpp"
#include "tora/support/yaml.hpp"
#include "tora/targets/counterparts.hpp"
#include "tora/targets/target.hpp"

namespace tora::targets::nodes {
namespace {

/// The key in `types:`. Optionals, alias marks and list lengths do not change a port's type.
std::string type_key(const schema::Type& type) {
  return std::string(name_of(type.base)) + (type.is_list() ? "[]" : "");
}

std::string read_port_type(const yaml::Reader& field) {
  const std::optional<schema::BaseType> base = schema::base_type_named(without_suffix(field.key(), "[]"));
  if (!base || port_types_for(*base, Carries::One).empty())
    field.fail_at_key("this is not a schema type", "write a type such as int or int[], with no '?' or length");
  const std::vector<std::string_view> allowed =
      port_types_for(*base, field.key().ends_with("[]") ? Carries::List : Carries::One);
  std::string type = field.string();
  if (std::ranges::find(allowed, type) == allowed.end()) {
    field.fail(fmt::format("a port of type '{}' cannot carry {}", one_line(type), field.key()),
               "use " + join(allowed, " or "));
  }
  return type;
}

std::string read_label(const yaml::Reader& field) {
  if (!is_identifier(field.key()))
    field.fail_at_key("this is not an argument's name", "write the name in the schema, such as keepdim");
  return field.string();
}

std::map<std::string, std::string, std::less<>> read_labels(const std::optional<yaml::Reader>& map) {
  std::map<std::string, std::string, std::less<>> labels;
  if (!map) return labels;
  for (const yaml::Reader& field : map->members()) labels.emplace(field.key(), read_label(field));
  return labels;
}

Json json_of(const yaml::Node& node) {
  Json json = node.is_map() ? Json::object() : node.is_sequence() ? Json::array() : Json();
  for (const yaml::Pair& pair : node.pairs) json[pair.key.text] = json_of(pair.value);
  for (const yaml::Node& item : node.items) json.push_back(json_of(item));
  if (!node.is_scalar()) return json;
  return node.plain && Json::accept(node.text) ? Json::parse(node.text) : Json(node.text);
}

/// An integer port for each element of the argument at `index`.
void add_elements(std::vector<Port>& ports, const schema::Schema& schema, std::size_t index,
                  const catalog::Split& split) {
  const schema::Argument& argument = schema.arguments[index];
  for (std::size_t i = 0; i < split.labels.size(); ++i) {
    std::string name = fmt::format("{}_{}", argument.name, i);
    while (std::ranges::count(schema.arguments, name, &schema::Argument::name) != 0) name += '_';
    std::string help = fmt::format("{}[{}]: {}", argument.name, i, name_of(argument.type.base));
    if (const auto share = default_of_element(argument, i)) help += fmt::format(" = {}", *share);
    ports.push_back({name, split.labels[i], "Integral", help, index, i});
  }
}

std::optional<Error> clash_among(const std::vector<Port>& inputs, const schema::Schema& schema,
                                 const catalog::Splits& splits) {
  for (const Port& port : inputs) {
    if (!port.element || std::ranges::count(inputs, port.label, &Port::label) == 1) continue;
    return input_error(splits.at(schema.arguments[port.carried].name).place,
                       fmt::format("two ports of {} have the label '{}'", schema.name(), port.label),
                       "Give each its own.");
  }
  return std::nullopt;
}

/// The names of all arguments and results.
NameSet port_names_in(const schema::Source& source) {
  NameSet names;
  for (const schema::Entry& entry : source.entries) {
    if (!entry.op) continue;
    const schema::Schema& schema = entry.op->schema;
    for (const schema::Argument& argument : schema.arguments) names.insert(argument.name);
    for (std::size_t i = 0; i < schema.results.size(); ++i) names.insert(result_name(schema, i));
  }
  return names;
}

}  // namespace

std::vector<std::string_view> port_types_for(schema::BaseType base, Carries carries) {
  using enum schema::BaseType;
  const bool list = carries == Carries::List;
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

std::string usual_words(const std::string& name) { return name == "self" ? "Input" : title_case(name); }

std::string marks_of(const schema::Type& type, bool keyword_only) {
  std::string marks;
  if (type.is_optional()) marks += ",optional";
  if (type.is_list()) marks += ",list";
  if (keyword_only) marks += ",kw_only";
  return marks.empty() ? "" : " (" + marks.substr(1) + ")";
}

PortRules::Overrides PortRules::read_overrides(const yaml::Reader& node) {
  node.allow({"inputs", "outputs"});
  Overrides overrides{.outputs = read_labels(node.optional("outputs")), .place = node.place()};
  if (!node.optional("inputs")) return overrides;
  for (const yaml::Reader& field : node.required("inputs").members()) {
    if (field.node().is_sequence()) {
      overrides.splits.emplace(field.key(), catalog::read_split(field, field.items()));
    } else {
      overrides.inputs.emplace(field.key(), read_label(field));
    }
  }
  return overrides;
}

PortRules::PortRules(const TextFile& file) : m_file(file.name) {
  const yaml::Node document = yaml::parse(file);
  if (!document.is_map()) {
    throw input_error({file.name}, document.is_null() ? "the ports file is empty" : "this is not a ports file",
                      "It has 'version: 1', and any of 'labels:', 'types:', 'operations:' and 'registry:'.");
  }
  const yaml::Reader root(file, document);
  root.require_version(1);
  root.allow({"version", "labels", "types", "operations", "registry"});
  m_labels = read_labels(root.optional("labels"));
  if (const auto types = root.optional("types")) {
    for (const yaml::Reader& field : types->members()) m_types.emplace(field.key(), read_port_type(field));
  }
  if (const auto members = root.optional("registry")) {
    for (const yaml::Reader& member : members->members()) m_for_registry[member.key()] = json_of(member.node());
  }
  if (!root.optional("operations")) return;
  for (const yaml::Reader& node : root.required("operations").members())
    m_operations.emplace(node.key(), read_overrides(node));
}

std::vector<std::string> PortRules::operations() const {
  std::vector<std::string> names;
  names.reserve(m_operations.size());
  for (const auto& [name, overrides] : m_operations) names.push_back(name);
  return names;
}

Port PortRules::port(const std::string& name, const schema::Type& type, bool keyword_only) const {
  const auto words = m_labels.find(name);
  Port result{name, words != m_labels.end() ? words->second : usual_words(name)};
  result.label += marks_of(type, keyword_only);

  const auto custom = m_types.find(type_key(type));
  result.type = custom != m_types.end()
                    ? custom->second
                    : port_types_for(type.base, type.is_list() ? Carries::List : Carries::One).front();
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
    if (current.element) continue;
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

catalog::Splits PortRules::splits_of(const schema::Schema& schema, catalog::Splits of_catalog) const {
  if (const auto overrides = m_operations.find(schema.name()); overrides != m_operations.end())
    of_catalog.insert(overrides->second.splits.begin(), overrides->second.splits.end());
  return of_catalog;
}

NodePorts PortRules::ports_in_any_release(const schema::Schema& schema, const catalog::Splits& splits) const {
  const catalog::Splits all = splits_of(schema, splits);
  NodePorts ports;
  ports.inputs.reserve(schema.arguments.size());
  for (std::size_t i = 0; i < schema.arguments.size(); ++i) {
    const schema::Argument& argument = schema.arguments[i];
    if (const auto split = all.find(argument.name); split != all.end() && fits(split->second, argument.type)) {
      add_elements(ports.inputs, schema, i, split->second);
      continue;
    }
    Port& input = ports.inputs.emplace_back(port(argument.name, argument.type, argument.keyword_only));
    input.carried = i;
    if (argument.default_value) input.help += " = " + argument.default_value->text;
  }
  for (std::size_t i = 0; i < schema.results.size(); ++i)
    ports.outputs.emplace_back(port(result_name(schema, i), schema.results[i].type, /*keyword_only=*/false)).carried =
        i;
  settle_labels(schema, ports.inputs, &Overrides::inputs);
  settle_labels(schema, ports.outputs, &Overrides::outputs);
  return ports;
}

NodePorts PortRules::ports_of(const schema::Schema& schema, const catalog::Splits& splits) const {
  const catalog::Splits all = splits_of(schema, splits);
  if (const auto misfit = catalog::misfit_among(all, schema)) throw Error(*misfit);
  NodePorts ports = ports_in_any_release(schema, all);
  if (const auto clash = clash_among(ports.inputs, schema, all)) throw Error(*clash);
  const auto overrides = m_operations.find(schema.name());
  if (overrides == m_operations.end()) return ports;
  const Overrides& given = overrides->second;
  for (const auto& [labels, present] :
       {std::pair(&given.inputs, &ports.inputs), std::pair(&given.outputs, &ports.outputs)}) {
    for (const auto& [name, label] : *labels) {
      if (std::ranges::find(*present, name, &Port::name) != present->end() ||
          (present == &ports.inputs && all.contains(name)))
        continue;
      throw input_error(
          given.place, fmt::format("operations.{}: the node has no port '{}'", schema.name(), name),
          "Its ports there are: " + join(*present, ", ", [](const Port& other) { return other.name; }) + ".");
    }
  }
  return ports;
}

std::optional<Error> PortRules::label_clash_in(const schema::Schema& schema, const catalog::Splits& splits) const {
  return clash_among(ports_in_any_release(schema, splits).inputs, schema, splits_of(schema, splits));
}

std::vector<std::string> PortRules::unused_keys(const schema::Source& source) const {
  if (m_file.starts_with(built_in_prefix)) return {};
  std::vector<std::string> warnings;
  // A copy of the built-in file has labels for other releases, which are no mistakes.
  const PortRules built_in(resource(usual_ports_path));
  const NameSet names = port_names_in(source);
  const std::vector<std::string_view> candidates(names.begin(), names.end());
  constexpr std::size_t most_named = 10;  // Each guess reads every name.
  std::size_t unused = 0;
  for (const auto& [name, words] : m_labels) {
    if (names.contains(name) || built_in.m_labels.contains(name) || ++unused > most_named) continue;
    warnings.push_back(fmt::format("{}: labels.{} has no effect, since no argument or result has that name; {}", m_file,
                                   name, did_you_mean(name, candidates, "correct or remove it")));
  }
  if (unused > most_named)
    warnings.push_back(fmt::format("{}: and {} more under labels", m_file, with_commas(unused - most_named)));
  for (const char* key : {"version", "editorProfile", "operations"}) {
    if (m_for_registry.contains(key))
      warnings.push_back(
          fmt::format("{}: registry.{} has no effect, since Tora writes that member itself; remove it", m_file, key));
  }
  return warnings;
}

}  // namespace tora::targets::nodes
