#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "tora/schema/schema.hpp"

namespace tora::schema {

/// What saved graphs know a node by. It must never change for a given schema: docs/nodes.md has the definition.
struct NodeId {
  std::array<std::uint8_t, 16> bytes{};

  std::string uuid() const;
  bool operator==(const NodeId&) const = default;
};

/// The text that is hashed: the schema without defaults, `*` or spaces between arguments.
std::string canonical_signature(const Schema& schema);

NodeId node_id(const Schema& schema);
std::string class_name(const Schema& schema, const NodeId& id);

}  // namespace tora::schema
