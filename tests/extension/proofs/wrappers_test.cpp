// Each C wrapper reaches its own operator, with its arguments in place and the left-out ones at their defaults.
#include <dlfcn.h>

#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "c_call.hpp"
#include "catch.hpp"

namespace proofs {
namespace {

/// Round `rounds` passes None wherever C can say it. `left_out` gets the names that the prototype lacks.
std::string wrapper_problem(const c10::OperatorHandle& op, void* function, const CPrototype& prototype,
                            std::size_t round, std::vector<std::string>& left_out) {
  CCall call(prototype);
  torch::jit::Stack expected;
  left_out.clear();
  for (const c10::Argument& argument : op.schema().arguments()) {
    const c10::TypePtr type = required_type(argument.real_type());
    const bool none = round == rounds && type != argument.real_type() && type->kind() != c10::TypeKind::DeviceObjType;
    expected.push_back(none ? c10::IValue() : distinct_value(argument, expected.size(), round));
    if (call.pass(argument, expected.back())) continue;
    expected.back() = argument.default_value().value_or(c10::IValue());
    left_out.push_back(argument.name());
  }
  return check_dispatch(op, expected, [&] { call.call(function); });
}

}  // namespace

TEST_CASE("each C wrapper reaches its own operator with its own arguments", "[wrappers]") {
  const std::string folder = GENERATED "/all-wrappers-generated/";
  const auto manifest = nlohmann::json::parse(std::ifstream(folder + "manifest.json"));
  const std::map<std::string, CPrototype> prototypes = read_prototypes(folder + "torch_api_generated.h");
  void* library = dlopen(ALL_WRAPPERS, RTLD_NOW);
  REQUIRE(library != nullptr);

  std::vector<std::string> problems;
  std::size_t checked = 0;
  for (const auto& operation : manifest["operations"]) {
    const auto name = operation["name"].get<std::string>();
    if (is_hand_written(name)) continue;
    for (const auto& symbol : operation["symbols"].get<std::vector<std::string>>()) {
      void* function = dlsym(library, symbol.c_str());
      REQUIRE(function != nullptr);
      ++checked;
      std::string problem;
      std::vector<std::string> left_out;
      for (std::size_t round = 0; round <= rounds && problem.empty(); ++round) {
        problem = wrapper_problem(operator_named(name), function, prototypes.at(symbol), round, left_out);
      }
      // The main wrapper leaves out what the manifest says, and its twin nothing.
      if (problem.empty() && (operation["symbols"][0].get<std::string>() == symbol ? operation["left_out"] != left_out
                                                                                   : !left_out.empty()))
        problem = "leaves out other arguments";
      if (!problem.empty()) problems.push_back(c10::str(symbol, " ", problem));
    }
  }
  std::cout << checked - problems.size() << " of " << prototypes.size() << " C wrappers reach their own operator; "
            << prototypes.size() - checked << " call methods that are bound by hand\n";
  INFO(listed(problems));
  CHECK(problems.empty());
  CHECK(checked > 3000);
  CHECK(checked + 30 >= prototypes.size());
}

}  // namespace proofs
