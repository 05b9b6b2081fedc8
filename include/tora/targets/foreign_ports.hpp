#pragma once

#include <string>
#include <vector>

#include "tora/schema/schema.hpp"
#include "tora/support/json.hpp"

// The ports of the nodes that the TypeScript generator (GeMMA-FERI/tora) wrote, and a ports file that keeps them.
namespace tora::targets {

struct ForeignPort {
  std::size_t carried = 0;  ///< The index of its argument or result.
  std::string label;
  std::string type;  ///< `Tensor` for `Data::TensorProperty`.
  bool is_element = false;
};

struct ForeignNode {
  schema::Schema schema;
  std::vector<ForeignPort> inputs;
  std::vector<ForeignPort> outputs;
};

struct ForeignNodes {
  std::vector<ForeignNode> nodes;
  Json for_registry = Json::object();  ///< What its registry says of the nodes that are written by hand.
  std::vector<std::string> files;      ///< Those that were read.
};

/// From a registry.json, or from an output folder, which may be older than that file. Throws if it has no node.
ForeignNodes read_foreign_nodes(const Path& path);

struct PortsFile {
  std::string text;
  std::size_t kept = 0;  ///< How many ports keep their label under this file.
  std::vector<std::string> warnings;
};

PortsFile ports_file_for(const ForeignNodes& foreign);

}  // namespace tora::targets
