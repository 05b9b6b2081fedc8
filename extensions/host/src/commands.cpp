#include "commands.hpp"

#include <regex>

#include "loader.hpp"
#include "values.hpp"

namespace tora::host {
namespace {

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text) + std::string(width - std::min(width - 2, text.size()), ' ');
}

/// A node's texts are the catalog's. These are the C0 and C1 controls but the line feed, and those that turn text.
std::string for_a_terminal(const std::string& text) {
  static const std::regex controls(
      "[\x01-\x09\x0B-\x1F\x7F]|\xC2[\x80-\x9F]|\xD8\x9C|\xE2\x80[\x8E\x8F\xA8-\xAE]|\xE2\x81[\xA6-\xA9]");
  return std::regex_replace(text, controls, " ");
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
                       : "It has these overloads:" + overloads));
}

void set_input(const Processor& node, const std::string& assignment, const Backend& backend, const std::string& device,
               Data::Properties& values) {
  const std::size_t equals = assignment.find('=');
  const std::string name = assignment.substr(0, equals);
  std::string names;
  for (const Processor::Input& input : node.input_ports()) {
    names += " " + std::string(argument_of(input.port));
    if (equals == std::string::npos || (argument_of(input.port) != name && input.port.label != name)) continue;
    if (values.find(input.port.label) != nullptr) throw Data::PortError(input.port, "is given twice");
    values.set(input.port.label, parse_value(input.port, assignment.substr(equals + 1), backend, device));
    return;
  }
  throw std::invalid_argument(
      (equals == std::string::npos ? "--input takes ARGUMENT=JSON, not '" : "there is no input port '") + name +
      "'\n  Its inputs are:" + (names.empty() ? " none" : names));
}

}  // namespace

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

std::string run_node(const Registry& registry, const std::string& key, const std::vector<std::string>& inputs,
                     const std::string& device) {
  const NodeType& type = node_for(registry, key);
  try {
    registry.backend.check_device(device);
  } catch (const std::runtime_error& error) {
    throw EnvironmentError(error.what());
  }
  const std::shared_ptr<Processor> node = type.create();
  Data::Properties values;
  try {
    for (const std::string& assignment : inputs) set_input(*node, assignment, registry.backend, device, values);
  } catch (const std::exception& error) {
    throw NodeError("node " + std::string(type.operation) + ": " + error.what());
  }
  // A factory has no tensor to follow to the device.
  for (const Processor::Input& input : node->input_ports()) {
    if (device != "cpu" && input.port.help.starts_with("device: Device?") && values.find(input.port.label) == nullptr)
      values.set(input.port.label, Data::Variant(device));
  }
  return results_json(type.run(values), registry.backend) + "\n";
}

}  // namespace tora::host
