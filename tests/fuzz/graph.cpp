// Any graph is refused or read. To give each node a new ID, new labels and a pinned input leaves a graph that has them.
#include <algorithm>
#include <cstdlib>

#include "tora/check/migration.hpp"

using namespace tora;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string new_id = "ffffffff-ffff-5fff-bfff-ffffffffffff";
  TextFile file;
  std::vector<check::NodePlan> plans;
  try {
    file = decode_text("input", {data, size});
    for (const check::GraphNode& node : check::nodes_in(file)) plans.push_back({.node = node, .new_id = new_id});
  } catch (const Error&) {
    return 0;
  }
  if (check::migrated(file, {}).encode() != std::string_view(data, size)) std::abort();
  if (plans.empty() || !plans.front().node.wiring) return 0;

  for (check::NodePlan& plan : plans) {
    plan.pinned.emplace_back("Pinned by the fuzzer", "[1]");
    for (const check::Label& label : plan.node.wiring.value().inputs)
      plan.renamed.emplace_back(label, "\"" + label.text);
  }
  const std::vector<check::GraphNode> nodes = check::nodes_in(check::migrated(file, plans));
  const auto is_as_planned = [&](const check::GraphNode& node, const check::NodePlan& plan) {
    return node.id == new_id && node.wiring.value().inputs.size() == plan.renamed.size() + 1;
  };
  if (!std::ranges::equal(nodes, plans, is_as_planned)) std::abort();
  return 0;
}
