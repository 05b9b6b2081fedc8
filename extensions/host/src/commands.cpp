#include "commands.hpp"

#include <regex>

#include "graph.hpp"
#include "loader.hpp"
#include "missing.hpp"
#include "safetensors.hpp"

namespace tora::host {
namespace {

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text) + std::string(width - std::min(width - 2, text.size()), ' ');
}

/// A port's help starts with the name of its argument.
std::string_view argument_of(const Data::Port& port) { return port.help.substr(0, port.help.find(':')); }

std::string category_of(const NodeType& node) {
  const Data::Properties metadata = node.create_metadata();
  const Data::Variant* value = metadata.find("namespace");
  return value != nullptr && value->get_if<std::string>() != nullptr ? *value->get_if<std::string>() : "";
}

const NodeType& node_for(const Registry& registry, const std::string& key) {
  if (const NodeType* node = registry.find(key)) return *node;
  std::string overloads;
  const std::string base = key.substr(0, key.find('.'));
  for (const auto& [id, node] : registry.nodes()) {
    if (node.operation.substr(0, node.operation.find('.')) == base) overloads += " " + std::string(node.operation);
  }
  throw NodeError("the extension has no node '" + key + "'\n  " +
                  (overloads.empty()
                       ? "'tora-host list' shows those it has, and 'tora explain NAME' says why one is left out."
                       : "It has these overloads:" + overloads) +
                  (overloads.empty() || key != base ? how_to_add({key}) : ""));
}

void set_input(const Processor& node, const Given& given, const ValueReader& reader, Data::Properties& values) {
  std::string names;
  for (const Processor::Input& input : node.input_ports()) {
    names += " " + std::string(argument_of(input.port));
    if (argument_of(input.port) != given.name && input.port.label != given.name) continue;
    if (values.find(input.port.label) != nullptr) throw Data::PortError(input.port, "is given twice");
    values.set(input.port.label, given.value_for(input.port, reader));
    return;
  }
  throw std::invalid_argument("there is no input port '" + given.name +
                              "'\n  Its inputs are:" + (names.empty() ? " none" : names));
}

Results run_node(const NodeType& type, const std::vector<Given>& inputs, const ValueReader& reader) {
  const std::shared_ptr<Processor> node = type.create();
  Data::Properties values;
  try {
    for (const Given& given : inputs) set_input(*node, given, reader, values);
  } catch (const std::exception& error) {
    throw NodeError("node " + std::string(type.operation) + ": " + error.what());
  }
  for (const Processor::Input& input : node->input_ports()) {
    if (reader.device() != "cpu" && is_device_option(input.port) && values.find(input.port.label) == nullptr)
      values.set(input.port.label, Data::Variant(reader.device()));
  }
  Results results;
  for (Data::Variant& value : type.run(values))
    results.emplace_back(argument_of(node->output_ports()[results.size()]), std::move(value));
  return results;
}

void refuse_to_replace(const std::filesystem::path& output, const std::filesystem::path& input) {
  if (std::error_code absent; std::filesystem::equivalent(output, input, absent))
    throw std::invalid_argument("--output would replace " + input.string() +
                                ", which this run reads; name another file");
}

/// Writes the tensors, and leaves in `results` the name that each has in the file.
void save_tensors(Results& results, const std::filesystem::path& file, const Backend& backend) {
  std::map<std::string, Data::TensorHandle> tensors;
  const auto saved = [&](const std::string& name, const Data::Variant& value) {
    const auto* tensor = value.get_if<Data::TensorHandle>();
    if (tensor == nullptr) return value;
    if (name == "__metadata__" || !tensors.emplace(name, *tensor).second)
      throw std::invalid_argument("the name '" + name + "' is taken in " + file.string() + "; rename that output");
    return Data::Variant("@" + file.string() + ":" + name);
  };
  for (auto& [name, value] : results) {
    if (const auto* list = value.get_if<Data::Variant::List>()) {
      Data::Variant::List items;
      for (const Data::Variant& item : *list) items.push_back(saved(name + "." + std::to_string(items.size()), item));
      value = Data::Variant(std::move(items));
    } else {
      value = saved(name, value);
    }
  }
  write_tensors(file, tensors, backend);
}

}  // namespace

// The pattern has the C0 and C1 controls except the line feed, and the marks that change the direction of text.
std::string for_a_terminal(const std::string& text) {
  static const std::regex controls(
      "[\x01-\x09\x0B-\x1F\x7F]|\xC2[\x80-\x9F]|\xD8\x9C|\xE2\x80[\x8E\x8F\xA8-\xAE]|\xE2\x81[\xA6-\xA9]");
  return std::regex_replace(text, controls, " ");
}

std::string list_nodes(const Registry& registry) {
  std::map<std::string_view, std::string> lines;
  for (const auto& [id, node] : registry.nodes()) {
    lines[node.operation] =
        padded(node.operation, 40) + id.to_string() + "  " + category_of(node) + "  " + std::string(node.name) + "\n";
  }
  std::string text;
  for (const auto& [operation, line] : lines) text += for_a_terminal(line);
  return text;
}

std::string describe_node(const Registry& registry, const std::string& key) {
  const NodeType& type = node_for(registry, key);
  const std::shared_ptr<Processor> node = type.create();
  std::string text = std::string(type.name) + "\n  " + std::string(type.description) + "\n\n";
  const auto line = [&](std::string_view label, const std::string& value) { text += padded(label, 11) + value + "\n"; };
  const auto port_text = [](const Data::Port& port) {
    return padded(port.label, 34) + padded(name_of(port.type), 14) + std::string(port.help);
  };
  line("schema", std::string(type.schema));
  line("id", type.id.to_string());
  line("namespace", category_of(type));
  for (const Processor::Input& input : node->input_ports()) line("input", port_text(input.port));
  for (const Data::Port& port : node->output_ports()) line("output", port_text(port));
  return for_a_terminal(text);
}

std::string run(const Registry& registry, const RunOptions& options) {
  const std::filesystem::path path = options.subject;
  std::error_code unknown;
  const bool is_graph =
      registry.find(options.subject) == nullptr &&
      (path.extension() == ".json" || path.has_parent_path() || std::filesystem::exists(path, unknown));
  const NodeType* type = is_graph ? nullptr : &node_for(registry, options.subject);
  try {
    registry.backend.check_device(options.device);
  } catch (const std::runtime_error& error) {
    throw EnvironmentError(error.what());
  }
  if (!options.output.empty() && std::filesystem::path(options.output).extension() != ".safetensors")
    throw std::invalid_argument("--output takes a file whose name ends in .safetensors; JSON goes to standard output");
  std::vector<Given> inputs;
  for (const std::string& assignment : options.inputs)
    refuse_to_replace(options.output, inputs.emplace_back(Given::of(assignment)).file());

  const ValueReader reader(registry.backend, options.device);
  Results results;
  if (is_graph) {
    Graph graph = load_graph(path, registry, inputs, reader);
    refuse_to_replace(options.output, graph.tensor_file);
    results = std::move(graph.program).run();
  } else {
    results = run_node(*type, inputs, reader);
  }
  if (!options.output.empty()) save_tensors(results, options.output, registry.backend);

  Json printed = is_graph ? Json::object() : Json::array();
  for (const auto& [name, value] : results)
    (is_graph ? printed[name] : printed.emplace_back()) = value_json(value, registry.backend);
  return printed.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace tora::host
