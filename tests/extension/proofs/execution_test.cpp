// Nodes run for real, and give what the dispatcher's boxed call gives.
#include <ATen/Context.h>
#include <torch/csrc/api/include/torch/version.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "catch.hpp"
#include "harness.hpp"
#include "inputs.hpp"
#include "reasons.hpp"
#include "search.hpp"

namespace proofs {
namespace {

/// Whether the schemas and the kernels are those that inputs.txt and reasons.txt are written for.
constexpr bool tables_apply = OWN_SCHEMAS != 0 && TORCH_VERSION_MAJOR == 2 && TORCH_VERSION_MINOR == 10;

/// The results, then the arguments as the call left them.
Data::Variant observed(std::vector<Data::Variant> results, const c10::FunctionSchema& schema,
                       const torch::jit::Stack& arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i)
    results.push_back(port_value(arguments[i], schema.arguments()[i].real_type()));
  return Data::Variant(results);
}

/// Whether a wrong value could show in it: it is not absent, empty or all NaN.
bool has_content(const c10::IValue& value) {
  if (value.isList()) return std::ranges::any_of(value.toListRef(), has_content);
  if (!value.isTensor()) return !value.isNone();
  const at::Tensor& tensor = value.toTensor();
  if (!tensor.defined() || tensor.numel() == 0) return false;
  const bool plain = tensor.layout() == at::kStrided && !tensor.is_nested() && tensor.scalar_type() == at::kFloat;
  return !plain || !tensor.isnan().all().item<bool>();
}

/// Throws if the call fails, or leaves nothing to compare.
Data::Variant run_boxed(const Inputs& inputs, std::size_t attempt, at::Device device) {
  const c10::FunctionSchema& schema = inputs.op().schema();
  const torch::jit::Stack arguments = inputs.arguments(attempt, device);
  torch::jit::Stack stack = arguments;
  reseed();
  inputs.op().callBoxed(stack);
  bool comparable = std::ranges::any_of(stack, has_content);
  for (std::size_t i = 0; i < arguments.size() && !comparable; ++i)
    comparable = schema.is_mutable({c10::SchemaArgType::input, i}) && has_content(arguments[i]);
  if (!comparable) throw std::runtime_error("the call leaves nothing to compare");
  std::vector<Data::Variant> results;
  for (const c10::IValue& result : stack)
    results.push_back(port_value(result, schema.returns().at(results.size()).real_type()));
  return observed(results, schema, arguments);
}

Outcome try_attempt(const NodeType& node, const Inputs& inputs, std::size_t attempt, at::Device device) {
  const c10::FunctionSchema& schema = inputs.op().schema();
  Data::Variant expected;
  try {
    // A kernel that reads out of bounds does not even agree with itself.
    expected = run_boxed(inputs, attempt, device);
    if (!same_values(expected, run_boxed(inputs, attempt, device))) return Outcome::NotRun;
  } catch (const c10::Error& error) {
    // what() would spend 50 ms on a backtrace.
    if (error.msg().find("CUDA error") != std::string::npos) _exit(1);  // The context is lost.
    return Outcome::NotRun;
  } catch (const std::exception&) {
    return Outcome::NotRun;
  }
  try {
    const torch::jit::Stack arguments = inputs.arguments(attempt, device);
    const Data::Properties ports = inputs_for(node, schema, {arguments.begin(), arguments.end()});
    reseed();
    if (same_values(expected, observed(node.run(ports), schema, arguments))) return Outcome::Equal;
    return same_values(expected, run_boxed(inputs, attempt, device)) ? Outcome::Different : Outcome::NotRun;
  } catch (const std::exception&) {
    return Outcome::Different;
  }
}

std::vector<std::string> operations_of(const Registry& registry) {
  std::vector<std::string> names;
  for (const auto& [id, node] : registry.nodes()) names.emplace_back(node.operation);
  std::ranges::sort(names);
  return names;
}

Tally run_all(const Registry& registry, at::Device device) {
  const std::vector<std::string> names = operations_of(registry);
  const std::vector<Inputs> inputs(names.begin(), names.end());
  return search(names, Inputs::attempts, [&](std::size_t i, std::size_t attempt) {
    return try_attempt(*registry.find(names[i]), inputs[i], attempt, device);
  });
}

Tally check_runs(at::Device device, std::size_t fewest) {
  Tally tally = run_all(all_nodes(), device);
  std::cout << tally.equal << " of " << all_nodes().nodes().size() << " nodes ran on " << device
            << " and equal the boxed call; " << tally.different.size() << " differ; " << tally.crashes
            << " guesses crashed a kernel\n";
  INFO(listed(tally.different));
  CHECK(tally.different.empty());
  CHECK(tally.equal >= fewest);
  return tally;
}

void print_group(const std::string& reason, const std::vector<std::string>& names) {
  std::cout << names.size() << " did not run. " << reason << "\n    " << c10::Join(" ", names) << "\n";
}

}  // namespace

TEST_CASE("each node runs on the CPU and equals the boxed call, or has a reason not to", "[execution]") {
  // The floor is under the count in docs/testing.md by the nodes that need AVX2. Later releases have fewer nodes.
  const Tally tally = check_runs(at::kCPU, tables_apply ? 2469 : 1930);
  const Reasons reasons = find_reasons(tally.not_run, read_table("reasons.txt"));
  for (const auto& [reason, names] : reasons.explained) print_group(reason, names);
  if (!reasons.unexplained.empty()) print_group("No reason is known.", reasons.unexplained);
  if (!tables_apply) {
    std::cout << "inputs.txt and reasons.txt are written for libtorch 2.10, so they need not be complete here\n";
    return;
  }
  const std::vector<std::string> none;
  CHECK(reasons.unexplained == none);
  CHECK(reasons.stale == none);
  CHECK(unused_inputs(operations_of(all_nodes())) == none);
}

TEST_CASE("a missing reason and a stale one are found", "[execution]") {
  using Names = std::vector<std::string>;
  const Reasons reasons = find_reasons({"abs", "cos", "cudnn_grid_sampler", "exp"},
                                       {{{"cos", "sin"}, "Always."}, {{"maybe", "exp", "log"}, "At times."}});
  CHECK(reasons.unexplained == Names{"abs"});
  CHECK(reasons.stale == Names{"sin"});
  CHECK(reasons.explained.size() == 3);
  CHECK(reasons.explained.at("Always.") == Names{"cos"});
  CHECK(reasons.explained.at("At times.") == Names{"exp"});
}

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
