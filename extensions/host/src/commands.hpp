#pragma once

#include <Registry.hpp>
#include <string>
#include <vector>

// Each returns the text to print.
namespace tora::host {

std::string list_nodes(const Registry& registry);
std::string describe_node(const Registry& registry, const std::string& key);

/// Each input is `ARGUMENT=JSON`.
std::string run_node(const Registry& registry, const std::string& key, const std::vector<std::string>& inputs,
                     const std::string& device);

}  // namespace tora::host
