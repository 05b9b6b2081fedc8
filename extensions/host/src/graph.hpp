#pragma once

#include "given.hpp"
#include "program.hpp"

// The graph file. docs/graphs.md describes it.
namespace tora::host {

struct Graph {
  Program program;
  std::filesystem::path tensor_file;  ///< Empty if it has none.
};

/// Runs no node. Throws one error that has every problem, each with its place. `reader` must outlive the graph.
Graph load_graph(const std::filesystem::path& file, const Registry& registry, const std::vector<Given>& inputs,
                 const ValueReader& reader);

/// Whether the port is a factory's `device`. A factory has no tensor to follow to --device, so the host fills this port
/// unless the user does.
bool is_device_option(const Data::Port& port);

}  // namespace tora::host
