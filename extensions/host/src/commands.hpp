#pragma once

#include <Registry.hpp>
#include <string>
#include <vector>

// What each command of tora-host prints. They throw on failure.
namespace tora::host {

std::string list_nodes(const Registry& registry);
std::string describe_node(const Registry& registry, const std::string& key);

struct RunOptions {
  std::string subject;              ///< An operation's name, a node's ID or a graph file.
  std::vector<std::string> inputs;  ///< Each is `NAME=VALUE`.
  std::string device = "cpu";
  std::string output;
};

std::string run(const Registry& registry, const RunOptions& options);

/// Users' text with a space for each character that could drive a terminal.
std::string for_a_terminal(const std::string& text);

}  // namespace tora::host
