// Each node reaches exactly its own operator, with exactly the values on its ports.
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "catch.hpp"
#include "harness.hpp"

namespace proofs {
namespace {

/// Round `rounds` leaves unset each input that has a default or may be None.
std::string dispatch_problem(const NodeType& node, std::size_t round) {
  const c10::OperatorHandle op = operator_named(node.operation);
  std::vector<std::optional<c10::IValue>> given;
  torch::jit::Stack expected;
  for (const c10::Argument& argument : op.schema().arguments()) {
    const bool unset =
        round == rounds && (argument.default_value() || argument.real_type()->kind() == c10::TypeKind::OptionalType);
    expected.push_back(unset ? argument.default_value().value_or(c10::IValue())
                             : distinct_value(argument, given.size(), round));
    given.push_back(unset ? std::nullopt : std::optional(expected.back()));
  }
  const Data::Properties inputs = inputs_for(node, op.schema(), given);
  return check_dispatch(op, expected, [&] { node.run(inputs); });
}

std::vector<std::string> dispatch_problems(const Registry& registry, std::size_t& checked) {
  std::vector<std::string> problems;
  for (const auto& [id, node] : registry.nodes()) {
    if (is_hand_written(node.operation)) continue;
    ++checked;
    for (std::size_t round = 0; round <= rounds; ++round) {
      const std::string problem = dispatch_problem(node, round);
      if (problem.empty()) continue;
      problems.push_back(std::string(node.operation) + " " + problem);
      break;
    }
  }
  return problems;
}

}  // namespace

TEST_CASE("the extension has each node of the manifest, under its ID", "[dispatch]") {
  const auto manifest = nlohmann::json::parse(std::ifstream(GENERATED "/all-nodes-generated/manifest.json"));
  std::set<std::pair<std::string, std::string>> listed_nodes;
  for (const auto& operation : manifest["operations"]) {
    if (operation["emitted"] == true) listed_nodes.emplace(operation["name"], operation["id"]);
  }
  std::set<std::pair<std::string, std::string>> built;
  for (const auto& [id, node] : all_nodes().nodes()) built.emplace(node.operation, id.to_string());
  CHECK(built.size() > 2500);
  CHECK((built == listed_nodes));
}

TEST_CASE("each node reaches its own operator with its own arguments", "[dispatch]") {
  std::size_t checked = 0;
  const std::vector<std::string> problems = dispatch_problems(all_nodes(), checked);
  std::cout << checked - problems.size() << " of " << all_nodes().nodes().size() << " nodes reach their own operator; "
            << all_nodes().nodes().size() - checked << " are bound by hand and have value tests\n";
  INFO(listed(problems));
  CHECK(problems.empty());
  CHECK(checked + 25 >= all_nodes().nodes().size());
}

TEST_CASE("the interception catches a template that swaps two arguments", "[dispatch]") {
  std::size_t checked = 0;
  const std::vector<std::string> problems = dispatch_problems(swapped_nodes(), checked);
  CHECK(checked == 2);
  REQUIRE(problems.size() == 2);
  CHECK(problems[0].find("for 'self'") != std::string::npos);
}

}  // namespace proofs
