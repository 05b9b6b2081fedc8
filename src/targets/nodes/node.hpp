#pragma once

#include "../renderer.hpp"
#include "ports.hpp"
#include "tora/schema/names.hpp"
#include "tora/targets/target.hpp"

namespace tora::targets::nodes {

/// An emitted operation, with its ID, class and ports.
struct Node {
  const verify::Operation* operation = nullptr;
  schema::NodeId id;
  std::string class_name;
  NodePorts ports;

  const schema::Schema& schema() const { return operation->entry.op->schema; }
  const std::string& description() const;
};

Node node_of(const verify::Operation& operation, const PortRules& rules);

/// The values of node.hpp.mustache.
Context node_context(const Node& node);

/// Its `ports` in manifest.json.
Json ports_json(const Node& node);

}  // namespace tora::targets::nodes
