#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/schema/names.hpp"
#include "tora/support/text_file.hpp"

// What Tora can see of a saved graph: the node IDs in any text, and the ports too in its own format.
namespace tora::check {

/// A port's label, and where its JSON string stands.
struct Label {
  std::string text;  ///< Empty for a connection that names no port, and so means the first.
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// The ports that a graph uses of one node.
struct Wiring {
  std::vector<Label> inputs;
  std::vector<Label> outputs;
  std::optional<std::size_t> inputs_begin;  ///< Just past the brace of its "inputs".
};

using schema::node_id_length;

struct GraphNode {
  std::string id;  ///< In lower case.
  std::size_t offset = 0;
  std::size_t line = 0;
  std::optional<Wiring> wiring;  ///< Only in Tora's own format.

  /// In another's format an ID may be of anything, but that of a generated node is a UUID of version 5.
  bool may_be_generated() const { return wiring || id[std::string_view("01234567-0123-").size()] == '5'; }
};

/// In the file's order. Throws if it is in Tora's format, but damaged or newer.
std::vector<GraphNode> nodes_in(const TextFile& file);

}  // namespace tora::check
