#include "tora/check/graph.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "tora/support/json.hpp"
#include "tora/support/text.hpp"

namespace tora::check {
namespace {

std::vector<GraphNode> ids_in(const TextFile& file) {
  const std::string text = lower(file.text);
  std::vector<GraphNode> nodes;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (schema::is_node_id(std::string_view(text).substr(i, node_id_length)))
      nodes.push_back({text.substr(i, node_id_length), i});
  }
  return nodes;
}

using Connections = std::unordered_map<std::string, std::vector<Label>>;

/// The output ports that `value` takes, by the name of their node.
void find_connections(const JsonSpan& value, Connections& connections) {
  const JsonSpan* node = value.find("node");
  if (node != nullptr && node->text) {
    const JsonSpan* port = value.find("port");
    connections[*node->text].push_back(port != nullptr ? Label{port->text.value_or(""), port->begin, port->end}
                                                       : Label());
  }
  for (const JsonSpan& child : value.children) find_connections(child, connections);
}

std::vector<GraphNode> own_nodes(const TextFile& file, const JsonSpan& root, const JsonSpan& version) {
  const int format = parse_integer<int>(file.text.substr(version.begin, version.end - version.begin)).value_or(0);
  if (format > 1)
    throw input_error(file.place(version.begin), "this Tora knows only graphs of format 1", "Upgrade Tora.");
  if (format != 1)
    throw input_error(file.place(version.begin), "this is not the number of a format", R"(Write "tora_graph": 1.)");
  Connections connections;
  find_connections(root, connections);
  const JsonSpan* listed = root.find("nodes");
  std::vector<GraphNode> nodes;
  for (const JsonSpan& node : listed != nullptr ? std::span(listed->children) : std::span<const JsonSpan>()) {
    const JsonSpan* id = node.find("id");
    const JsonSpan* name = node.find("name");
    const JsonSpan* inputs = node.find("inputs");
    if (id == nullptr || !id->text || id->end - id->begin != node_id_length + 2 || name == nullptr || !name->text ||
        (inputs != nullptr && file.text[inputs->begin] != '{')) {
      throw input_error(file.place(node.begin), "this is no valid node",
                        R"(Give it a "name", its ID as "id", and any "inputs" as an object.)");
    }
    Wiring wiring{.outputs = connections[*name->text]};
    if (inputs != nullptr) {
      wiring.inputs_begin = inputs->begin + 1;
      for (const JsonSpan& input : inputs->children)
        wiring.inputs.push_back({input.key, input.key_begin, input.key_end});
    }
    nodes.push_back({lower(*id->text), id->begin + 1, 0, std::move(wiring)});
  }
  return nodes;
}

/// A comment or a fence before one of Tora's graphs does not make it another editor's.
bool is_meant_as_own(std::string_view text) {
  const auto starts_with = [&](std::string_view mark) { return trim(text).starts_with(mark); };
  return contains(text, "\"tora_graph\"") && std::ranges::any_of(std::array{"{", "//", "/*", "```"}, starts_with);
}

}  // namespace

std::vector<GraphNode> nodes_in(const TextFile& file) {
  JsonSpan root;
  if (is_meant_as_own(file.text)) {
    parse_json(file, "Correct the graph. It is plain JSON, without comments or a Markdown fence.");
    root = spans_of(file.text);
  }
  const JsonSpan* version = root.find("tora_graph");
  std::vector<GraphNode> nodes = version != nullptr ? own_nodes(file, root, *version) : ids_in(file);
  const char line_end = file.newline().back();
  std::size_t counted = 0;
  std::size_t line = 1;
  for (GraphNode& node : nodes) {
    const std::string_view passed = std::string_view(file.text).substr(counted, node.offset - counted);
    node.line = line += static_cast<std::size_t>(std::ranges::count(passed, line_end));
    counted = node.offset;
  }
  return nodes;
}

}  // namespace tora::check
