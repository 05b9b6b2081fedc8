#pragma once

#include "tora/check/check.hpp"
#include "tora/check/graph.hpp"

namespace tora::check {

/// A text file that names operators or nodes.
struct List {
  struct Item {
    api::Site at;
    std::string name;    ///< Of an operator, or the ID of a node.
    std::string schema;  ///< Where it is spelled out.
    std::string key;     ///< That of a plain list of names, which may be names of something else.
    GraphNode node;      ///< Of a graph.
  };

  std::string file;
  bool is_graph = false;
  std::vector<Item> items;
};

/// A catalog, a manifest or a back end's YAML; else any text with node IDs. Throws if it is none of them.
List parse_list(const TextFile& file);

Outcome judge_list(const List& list, const Upgrade& upgrade);

}  // namespace tora::check
