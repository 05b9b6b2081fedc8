// tch-rs's own C wrappers and Tora's ask the same of the dispatcher, and treat its results alike. The Rust suite builds
// both into the current folder, runs this there, and holds the wrappers that differ against those that the manual
// lists.
#include <ATen/ops/ones.h>
#include <dlfcn.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "c_call.hpp"
#include "catch.hpp"

namespace proofs {
namespace {

/// Every tensor requires grad, so a wrapper that detaches one shows.
torch::jit::Stack results_that_require_grad(const c10::FunctionSchema& schema) {
  torch::jit::Stack results;
  for (const c10::Argument& result : schema.returns()) {
    const at::Tensor tensor = at::ones({1}).requires_grad_();
    switch (result.type()->kind()) {
      case c10::TypeKind::TensorType: results.emplace_back(tensor); break;
      case c10::TypeKind::ListType: results.emplace_back(std::vector{tensor}); break;
      default: results.push_back(distinct_value(result, 0, 0));
    }
  }
  return results;
}

/// Whether tch-rs's Rust functions can pass None for it.
bool tch_says_none(const c10::Argument& argument, const CPrototype& prototype) {
  using enum c10::TypeKind;
  const c10::TypePtr type = required_type(argument.real_type());
  if (type == argument.real_type()) return false;
  if (type->kind() == ListType) return type->containedType(0)->kind() != FloatType;
  if (type->kind() == ScalarTypeType) {
    return std::ranges::find(prototype.parameters, argument.name(), &std::pair<std::string, std::string>::second) !=
           prototype.parameters.end();
  }
  return std::set{TensorType, IntType, SymIntType, FloatType, LayoutType}.contains(type->kind());
}

c10::OperatorHandle operator_of(const Dispatch& dispatch) {
  return c10::Dispatcher::singleton().findSchemaOrThrow(dispatch.name.name.c_str(),
                                                        dispatch.name.overload_name.c_str());
}

struct Observed {
  std::vector<Dispatch> dispatches;
  std::vector<bool> requires_grad;
};

Observed observe(CCall& call, void* function) {
  Observed seen{dispatches_of([&] { call.call(function); }, results_that_require_grad)};
  for (Dispatch& dispatch : seen.dispatches) {
    // None and False mean the same here.
    const std::optional<int> pinning = operator_of(dispatch).schema().argumentIndexWithName("pin_memory");
    if (c10::IValue* value = pinning ? &dispatch.arguments[static_cast<std::size_t>(*pinning)] : nullptr)
      *value = !value->isNone() && value->toBool();
  }
  for (const at::Tensor& tensor : call.take_tensors()) seen.requires_grad.push_back(tensor.requires_grad());
  return seen;
}

/// "same", or how Tora's wrapper departs from tch-rs's.
std::string compare(const c10::OperatorHandle& op, const CPrototype& prototype, void* theirs, void* ours) {
  for (std::size_t round = 0; round <= rounds; ++round) {
    CCall call(prototype);
    std::size_t position = 0;
    for (const c10::Argument& argument : op.schema().arguments()) {
      const c10::IValue value = distinct_value(argument, position++, round);
      call.pass(argument, round == rounds && tch_says_none(argument, prototype) ? c10::IValue() : value);
    }
    const Observed expected = observe(call, theirs);
    const Observed actual = observe(call, ours);
    if (expected.dispatches.size() != 1 || actual.dispatches.size() != 1)
      return c10::str("reached the dispatcher ", actual.dispatches.size(), " times, not ", expected.dispatches.size());
    const Dispatch& wanted = expected.dispatches[0];
    std::string problem = difference(operator_of(wanted), wanted.arguments, actual.dispatches[0]);
    if (!problem.empty()) return problem;
    if (wanted.below_autograd != actual.dispatches[0].below_autograd) return "is on the other side of autograd";
    if (expected.requires_grad != actual.requires_grad) return "gives another requires_grad";
  }
  return "same";
}

}  // namespace

TEST_CASE("tch-rs's wrappers and Tora's are compared", "[.][tch]") {
  const auto manifest = nlohmann::json::parse(std::ifstream("manifest.json"));
  const std::map<std::string, CPrototype> prototypes = read_prototypes("torch-sys/libtch/torch_api_generated.h");
  // The functions for streams stay undefined, since tch-rs has them in Rust.
  void* theirs = dlopen("./theirs.so", RTLD_LAZY);
  void* ours = dlopen("./ours.so", RTLD_LAZY);
  REQUIRE((theirs != nullptr && ours != nullptr));

  nlohmann::json outcomes;
  for (const auto& operation : manifest["operations"]) {
    const auto name = operation["name"].get<std::string>();
    for (const auto& symbol : operation["symbols"].get<std::vector<std::string>>()) {
      void* function = dlsym(theirs, symbol.c_str());
      if (function == nullptr) continue;
      outcomes[symbol] = is_hand_written(name) ? "bound by hand"
                                               : compare(operator_named(name), prototypes.at(symbol), function,
                                                         dlsym(ours, symbol.c_str()));
    }
  }
  CHECK(outcomes.size() > 2600);
  std::ofstream("outcomes.json") << outcomes;
}

}  // namespace proofs
