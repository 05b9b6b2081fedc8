#pragma once

#include "node.hpp"

// registry.json, in version 2 of the format of the TypeScript generator (GeMMA-FERI/tora), whose graph tools read it.
namespace tora::targets::nodes {

/// The JSON text of one of its `operations`.
std::string registry_entry(const Node& node);

/// `more` has other members for it. They replace none of Tora's.
std::string registry_json(const std::vector<std::string>& entries, const Json& more);

}  // namespace tora::targets::nodes
