// Nodes run for real, and give what the dispatcher's boxed call gives.
#include <ATen/Context.h>
#include <unistd.h>

#include <iostream>

#include "catch.hpp"
#include "guesses.hpp"
#include "harness.hpp"
#include "search.hpp"

namespace proofs {
namespace {

/// The results, then the arguments as the call left them.
Data::Variant observed(std::vector<Data::Variant> results, const c10::FunctionSchema& schema,
                       const torch::jit::Stack& arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i)
    results.push_back(port_value(arguments[i], schema.arguments()[i].real_type()));
  return Data::Variant(results);
}

Data::Variant run_boxed(const c10::OperatorHandle& op, std::size_t guess, at::Device device) {
  const torch::jit::Stack arguments = guess_arguments(op.schema(), guess, device);
  torch::jit::Stack stack = arguments;
  reseed();
  op.callBoxed(stack);
  std::vector<Data::Variant> results;
  for (const c10::IValue& result : stack)
    results.push_back(port_value(result, op.schema().returns().at(results.size()).real_type()));
  return observed(results, op.schema(), arguments);
}

Outcome try_guess(const NodeType& node, std::size_t guess, at::Device device) {
  const c10::OperatorHandle op = operator_named(node.operation);
  Data::Variant expected;
  try {
    // A kernel that reads out of bounds does not even agree with itself.
    expected = run_boxed(op, guess, device);
    if (!same_values(expected, run_boxed(op, guess, device))) return Outcome::NotRun;
  } catch (const c10::Error& error) {
    // what() would spend 50 ms on a backtrace.
    if (error.msg().find("CUDA error") != std::string::npos) _exit(1);  // The context is lost.
    return Outcome::NotRun;
  } catch (const std::exception&) {
    return Outcome::NotRun;
  }
  try {
    const torch::jit::Stack arguments = guess_arguments(op.schema(), guess, device);
    const Data::Properties inputs = inputs_for(node, op.schema(), {arguments.begin(), arguments.end()});
    reseed();
    if (same_values(expected, observed(node.run(inputs), op.schema(), arguments))) return Outcome::Equal;
    return same_values(expected, run_boxed(op, guess, device)) ? Outcome::Different : Outcome::NotRun;
  } catch (const std::exception&) {
    return Outcome::Different;
  }
}

Tally run_all(const Registry& registry, at::Device device) {
  std::vector<const NodeType*> nodes;
  std::vector<std::string> names;
  for (const auto& [id, node] : registry.nodes()) names.emplace_back(nodes.emplace_back(&node)->operation);
  return search(names, guesses,
                [&](std::size_t node, std::size_t guess) { return try_guess(*nodes[node], guess, device); });
}

void check_runs(at::Device device, std::size_t fewest) {
  const Tally tally = run_all(all_nodes(), device);
  std::cout << tally.equal << " of " << all_nodes().nodes().size() << " nodes ran on " << device
            << " and equal the boxed call; " << tally.different.size() << " differ; " << tally.crashes
            << " guesses crashed a kernel\n";
  INFO(listed(tally.different));
  CHECK(tally.different.empty());
  CHECK(tally.equal >= fewest);
}

}  // namespace

// The floor is a little under the count in docs/testing.md: a few kernels depend on the processor.
TEST_CASE("nodes run on the CPU and equal the boxed call", "[execution]") { check_runs(at::kCPU, 1930); }

TEST_CASE("the comparison catches a template that swaps two arguments", "[execution]") {
  const Tally tally = run_all(swapped_nodes(), at::kCPU);
  CHECK(tally.equal == 0);
  CHECK(tally.different.size() == 2);
}

TEST_CASE("nodes run on a GPU and equal the boxed call", "[cuda]") {
  // Asked in a child, since a process that has touched CUDA cannot pass it on through fork.
  if (isolated([] { return at::hasCUDA() ? 0 : 1; }) != 0) {
    std::cout << "SKIPPED: this test needs a GPU, and libtorch finds none\n";
    return;
  }
  check_runs(at::Device(at::kCUDA, 0), 1500);
}

}  // namespace proofs
