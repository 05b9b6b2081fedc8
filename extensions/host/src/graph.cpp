#include "graph.hpp"

#include <algorithm>
#include <cctype>

#include "missing.hpp"
#include "order.hpp"
#include "safetensors.hpp"

namespace tora::host {
namespace {

using Data::PortType;
using Data::Variant;

constexpr int graph_version = 1;

/// Throws unless `value` is an object with no keys but these.
void allow_keys(const Json& value, const std::string& what, std::initializer_list<std::string_view> keys) {
  std::string listed;
  const auto fail = [&](const std::string& fault) {
    for (const std::string_view key : keys) listed += (listed.empty() ? "\"" : ", \"") + std::string(key) + '"';
    throw std::invalid_argument(what + " is an object with the keys " + listed + fault);
  };
  if (!value.is_object()) fail("");
  for (const auto& item : value.items()) {
    if (std::ranges::find(keys, item.key()) == keys.end()) fail(", not \"" + item.key() + '"');
  }
}

const std::string& text_at(const Json& object, const char* key) {
  if (!object.contains(key) || !object[key].is_string())
    throw std::invalid_argument(std::string("it needs a string as its \"") + key + '"');
  return object[key].get_ref<const std::string&>();
}

/// The array or object under `key`, or an empty one where the key is missing.
const Json& collection_at(const Json& object, const char* key, Json::value_t type) {
  static const Json none = Json::object();
  if (!object.contains(key)) return none;
  if (object[key].type() == type) return object[key];
  throw std::invalid_argument('"' + std::string(key) + "\" must be an " + Json(type).type_name());
}

bool is_connection(const Json& value) {
  return value.contains("node") || value.contains("input") || value.contains("tensor");
}

std::optional<PortType> element_of(PortType list) {
  switch (list) {
    case PortType::TensorList: return PortType::Tensor;
    case PortType::NumericList: return PortType::Numeric;
    case PortType::IntegralList: return PortType::Integral;
    case PortType::BooleanList: return PortType::Boolean;
    case PortType::StringList: return PortType::String;
    default: return std::nullopt;
  }
}

/// Whether what comes from a port can be a value for one of the type `to`. A Numeric port may carry an integer.
bool can_feed(const Data::Port& from, PortType to) {
  using enum PortType;
  const auto is_text = [](PortType type) { return type == String || type == Enum || type == Device; };
  const std::optional<PortType> item = element_of(from.type);
  const std::optional<PortType> wanted_item = element_of(to);
  if (item && wanted_item) return can_feed({*item, from.label, from.help}, *wanted_item);
  if (from.type == Numeric && to == Integral) return from.help.find(": float") == std::string_view::npos;
  return from.type == to || (is_text(from.type) && (is_text(to) || to == Stream)) ||
         (to == Numeric && (from.type == Integral || from.type == Boolean)) ||
         (to == Generator && from.type == Integral) || (to == Storage && from.type == Tensor);
}

template <class Ports, class Projection>
std::string labels_of(const Ports& ports, Projection port_of) {
  std::string text;
  for (const auto& item : ports)
    text += (text.empty() ? "'" : ", '") + std::string(std::invoke(port_of, item).label) + "'";
  return text.empty() ? "none" : text;
}

class GraphReader {
 public:
  GraphReader(const std::filesystem::path& file, const Registry& registry, const ValueReader& reader)
      : m_file(file), m_document(file), m_registry(registry), m_reader(reader) {
    for (const auto& [id, type] : registry.nodes()) m_types.emplace(id.to_string(), &type);
  }

  Graph read(const std::vector<Given>& inputs) {
    const Json& root = m_document.root();
    require_version(root);
    attempt({}, "", [&] { allow_keys(root, "a graph", {"tora_graph", "tensors", "inputs", "nodes", "outputs"}); });
    attempt({"tensors"}, "", [&] { open_tensors(root); });
    attempt({"inputs"}, "", [&] { declare_inputs(collection_at(root, "inputs", Json::value_t::array), inputs); });
    attempt({"nodes"}, "", [&] { read_nodes(collection_at(root, "nodes", Json::value_t::array)); });
    std::vector<std::pair<std::string, Source>> outputs;
    attempt({"outputs"}, "", [&] {
      for (const auto& item : collection_at(root, "outputs", Json::value_t::object).items()) {
        attempt({"outputs", item.key()}, "the output '" + item.key() + "': ", [&] {
          outputs.emplace_back(item.key(), output_source(item.value()));
        });
      }
    });
    std::vector<Step> steps = steps_in_order();
    if (!m_problems.empty()) {
      std::string message = m_file.string() + " has " + std::to_string(m_problems.size()) +
                            (m_problems.size() == 1 ? " problem" : " problems") + ", so nothing ran";
      for (const auto& [line, problem] : m_problems) message += "\n" + problem;
      throw NodeError(message + how_to_add(m_missing));
    }
    return {Program(std::move(m_slots), std::move(steps), std::move(outputs)), m_tensor_path};
  }

 private:
  void report(const JsonPath& path, const std::string& problem) {
    m_problems.emplace(m_document.line(path), m_document.place(path) + ": " + problem);
  }

  /// What `action` throws is one problem, and the reading goes on.
  template <class Action>
  void attempt(const JsonPath& path, const std::string& subject, Action action) {
    try {
      action();
    } catch (const std::exception& error) {
      const std::string what = error.what();
      report(path, subject + what.substr(0, what.find('\n')));
    }
  }

  void require_version(const Json& root) const {
    if (!root.contains("tora_graph") || !root["tora_graph"].is_number_unsigned() || root["tora_graph"] == 0)
      throw NodeError(m_file.string() + ": this is no graph; one starts with {\"tora_graph\": 1");
    if (root["tora_graph"] > graph_version)
      throw NodeError(m_document.place({"tora_graph"}) + ": this graph has a newer format than 1; upgrade Tora");
  }

  void open_tensors(const Json& root) {
    if (!root.contains("tensors")) return;
    m_tensor_path = m_file.parent_path() / text_at(root, "tensors");
    m_tensors = std::make_shared<TensorFile>(m_tensor_path);
  }

  void declare_inputs(const Json& names, const std::vector<Given>& inputs) {
    for (const Json& name : names) {
      if (!name.is_string()) throw std::invalid_argument("\"inputs\" is a list of names");
      m_inputs.emplace(name, nullptr);
    }
    for (const Given& given : inputs) {
      const auto declared = m_inputs.find(given.name);
      if (declared == m_inputs.end()) {
        report({"inputs"},
               "--input names '" + given.name + "', which is no input of this graph; \"inputs\" lists them");
      } else if (std::exchange(declared->second, &given) != nullptr) {
        report({"inputs"}, "the input '" + given.name + "' is given twice");
      }
    }
    for (const auto& [name, given] : m_inputs) {
      if (given == nullptr) report({"inputs"}, "the input '" + name + "' is missing; pass --input " + name + "=@FILE");
    }
  }

  /// All nodes first, since a connection may lead to a later one.
  void read_nodes(const Json& nodes) {
    m_steps.resize(nodes.size());
    m_names.resize(nodes.size());
    m_needs.resize(nodes.size());
    const auto subject = [&](std::size_t i) { return "node '" + m_names[i] + "': "; };
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const JsonPath path{"nodes", std::to_string(i)};
      attempt(path, "in \"nodes\": ", [&] { name_node(i, nodes[i]); });
      if (!nodes[i].is_object()) continue;
      attempt({"nodes", path[1], "id"}, subject(i), [&] { make_node(m_steps[i], nodes[i]); });
      m_steps[i].subject = m_document.place(path) + ": '" + m_names[i] + "': ";
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      attempt({"nodes", std::to_string(i), "inputs"}, subject(i),
              [&] { connect(i, collection_at(nodes[i], "inputs", Json::value_t::object), subject(i)); });
    }
  }

  void name_node(std::size_t index, const Json& node) {
    if (node.is_object()) m_names[index] = text_at(node, "name");
    if (node.is_object() && !m_indices.emplace(m_names[index], index).second)
      throw std::invalid_argument("another is called '" + m_names[index] + "' too");
    allow_keys(node, "each", {"name", "id", "operation", "inputs"});
  }

  void make_node(Step& step, const Json& node) {
    std::string id = text_at(node, "id");
    std::ranges::transform(id, id.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    const std::string operation = node.contains("operation") ? text_at(node, "operation") : "";
    const auto found = m_types.find(id);
    if (found == m_types.end()) {
      const NodeType* namesake = m_registry.find(operation);
      if (namesake == nullptr) m_missing.insert(is_plain_name(operation) ? operation : id);
      throw std::invalid_argument("the extension has no node " + id +
                                  (namesake != nullptr ? "; its " + operation + " is " + namesake->id.to_string()
                                   : operation.empty() ? ""
                                                       : " (" + operation + ")") +
                                  ". If the graph is from another libtorch, run 'tora migrate " + m_file.string() +
                                  " --from OLD --to NEW'");
    }
    step.type = found->second;
    step.node = step.type->create();
    step.first_result = m_slots.size();
    m_slots.resize(m_slots.size() + step.node->output_ports().size());
    if (!operation.empty() && operation != step.type->operation)
      throw std::invalid_argument("this is the ID of " + std::string(step.type->operation) + ", not of " + operation +
                                  "; 'tora-host list' shows each ID");
  }

  void connect(std::size_t index, const Json& values, const std::string& subject) {
    Step& step = m_steps[index];
    if (!step.node) return;
    const std::vector<Processor::Input>& ports = step.node->input_ports();
    for (const auto& item : values.items()) {
      attempt({"nodes", std::to_string(index), "inputs", item.key()}, subject, [&] {
        const auto input = std::ranges::find(ports, item.key(), [](const auto& known) { return known.port.label; });
        if (input == ports.end()) {
          throw std::invalid_argument(std::string(step.type->operation) + " has no input port '" + item.key() +
                                      "'; it has " + labels_of(ports, &Processor::Input::port));
        }
        if (item.value().is_null() && !input->optional && input->port.help.find('?') == std::string_view::npos)
          throw Data::PortError(input->port, "cannot be null");
        step.sources.emplace_back(input->port.label, source_of(item.value(), input->port, m_needs[index]));
      });
    }
    for (const Processor::Input& input : ports) {
      if (values.contains(input.port.label)) continue;
      if (!input.optional && !input.default_value)
        report({"nodes", std::to_string(index)}, subject + Data::PortError(input.port, "has no value").what());
      if (m_reader.device() != "cpu" && is_device_option(input.port))
        step.sources.emplace_back(input.port.label, Source{new_slot({Variant(m_reader.device())})});
    }
  }

  std::size_t new_slot(Slot slot) {
    m_slots.push_back(std::move(slot));
    return m_slots.size() - 1;
  }

  static Variant checked(Variant value, const Data::Port& port) {
    if (holds(port.type, value)) return value;
    throw Data::PortError(port,
                          "is of type " + std::string(name_of(port.type)) + ", and cannot take " + value.describe());
  }

  Source source_of(const Json& value, const Data::Port& port, std::vector<std::size_t>& needs) {
    if (value.contains("node")) return result_source(value, &port, needs);
    if (value.contains("input")) return input_source(value, port);
    if (value.contains("tensor")) return tensor_source(value, port);
    const std::optional<PortType> element = element_of(port.type);
    if (element && value.is_array() && std::ranges::any_of(value, is_connection)) {
      Source list;
      for (const Json& item : value) list.items.push_back(source_of(item, {*element, port.label, port.help}, needs));
      return list;
    }
    Variant constant;
    try {
      constant = m_reader.read(port.type, value);
    } catch (const std::exception& error) {
      throw Data::PortError(port, std::string("cannot take this value: ") + error.what());
    }
    return {new_slot({checked(std::move(constant), port)})};
  }

  Source output_source(const Json& value) {
    std::vector<std::size_t> needs;
    if (!is_connection(value)) throw std::invalid_argument(R"(it must be a connection, such as {"node": "relu"})");
    return value.contains("node") ? result_source(value, nullptr, needs)
                                  : source_of(value, {PortType::Tensor, "output", "Tensor"}, needs);
  }

  /// `wanted` is null for an output of the graph, which may have any type.
  Source result_source(const Json& value, const Data::Port* wanted, std::vector<std::size_t>& needs) const {
    allow_keys(value, "a connection", {"node", "port", "item"});
    const std::string& name = text_at(value, "node");
    const auto index = m_indices.find(name);
    if (index == m_indices.end()) throw std::invalid_argument("the graph has no node '" + name + "'");
    needs.push_back(index->second);
    const Step& step = m_steps[index->second];
    if (!step.node) return {};

    const std::vector<Data::Port>& ports = step.node->output_ports();
    const std::string label = value.contains("port") ? text_at(value, "port") : "";
    const auto found = value.contains("port") ? std::ranges::find(ports, label, &Data::Port::label) : ports.begin();
    if (found == ports.end()) {
      throw std::invalid_argument("'" + name + "' has no output port '" + label + "'; it has " +
                                  labels_of(ports, std::identity()));
    }
    Source source{step.first_result + static_cast<std::size_t>(found - ports.begin())};
    Data::Port port = *found;
    if (value.contains("item")) {
      const std::optional<PortType> element = element_of(port.type);
      if (!element || !value["item"].is_number_unsigned())
        throw std::invalid_argument("\"item\" is an index from 0, and only for a port with a list");
      source.item = value["item"];
      port.type = *element;
    }
    if (wanted != nullptr && !can_feed(port, wanted->type)) {
      throw Data::PortError(*wanted, "is of type " + std::string(name_of(wanted->type)) + ", but '" + name +
                                         "' gives the type " + std::string(name_of(port.type)));
    }
    return source;
  }

  /// An input is read as the kind of value that its port takes.
  Source input_source(const Json& value, const Data::Port& port) {
    allow_keys(value, "a connection", {"input"});
    const auto input = m_inputs.find(text_at(value, "input"));
    if (input == m_inputs.end())
      throw std::invalid_argument("\"inputs\" does not list '" + text_at(value, "input") + "'; add it there");
    if (input->second == nullptr) return {};
    const std::pair key(input->first, port.type);
    if (!m_input_slots.contains(key))
      m_input_slots.emplace(key, new_slot({checked(input->second->value_for(port, m_reader), port)}));
    return {m_input_slots.at(key)};
  }

  Source tensor_source(const Json& value, const Data::Port& port) {
    allow_keys(value, "a connection", {"tensor"});
    const std::string& name = text_at(value, "tensor");
    if (!can_feed({PortType::Tensor, "", ""}, port.type))
      throw Data::PortError(port, "is of type " + std::string(name_of(port.type)) + ", and cannot take a tensor");
    if (!m_document.root().contains("tensors"))
      throw std::invalid_argument("'" + name + "' needs a file; name one as the graph's \"tensors\"");
    if (!m_tensors) return {};
    m_tensors->require(name);
    if (!m_tensor_slots.contains(name)) {
      const auto load = [file = m_tensors, name, &reader = m_reader] {
        return Variant(file->read(name, reader.backend(), reader.device()));
      };
      m_tensor_slots.emplace(name, new_slot({{}, load}));
    }
    return {m_tensor_slots.at(name)};
  }

  std::vector<Step> steps_in_order() {
    const Order order = order_of(m_needs);
    for (const std::vector<std::size_t>& cycle : order.cycles) {
      std::string names;
      for (const std::size_t member : cycle) names += "'" + m_names[member] + "' needs ";
      report({"nodes", std::to_string(cycle[0])}, "there is a cycle: " + names + "'" + m_names[cycle[0]] + "'");
    }
    std::vector<Step> steps;
    steps.reserve(m_steps.size());
    for (const std::size_t index : order.nodes) steps.push_back(std::move(m_steps[index]));
    return steps;
  }

  const std::filesystem::path& m_file;
  Document m_document;
  const Registry& m_registry;
  const ValueReader& m_reader;
  std::unordered_map<std::string, const NodeType*> m_types;
  std::filesystem::path m_tensor_path;
  std::shared_ptr<const TensorFile> m_tensors;
  std::map<std::string, const Given*> m_inputs;

  // For each node, in the file's order.
  std::vector<Step> m_steps;
  std::vector<std::string> m_names;
  std::vector<std::vector<std::size_t>> m_needs;
  std::unordered_map<std::string, std::size_t> m_indices;

  std::vector<Slot> m_slots;
  std::map<std::pair<std::string, PortType>, std::size_t> m_input_slots;
  std::unordered_map<std::string, std::size_t> m_tensor_slots;
  std::set<std::string> m_missing;                     ///< Operations, or the IDs of nodes that name none.
  std::multimap<std::size_t, std::string> m_problems;  ///< By line.
};

}  // namespace

Graph load_graph(const std::filesystem::path& file, const Registry& registry, const std::vector<Given>& inputs,
                 const ValueReader& reader) {
  return GraphReader(file, registry, reader).read(inputs);
}

bool is_device_option(const Data::Port& port) { return port.help.starts_with("device: Device?"); }

}  // namespace tora::host
