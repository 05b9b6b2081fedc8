#include "targets/nodes/ports.hpp"

#include "../helpers.hpp"

using namespace tora;

namespace {

std::string ports_under(const std::string& rules, const std::string& schema) {
  const targets::nodes::NodePorts ports =
      targets::nodes::PortRules(test::file_of("version: 1\n" + rules)).ports_of(test::schema_of(schema));
  const auto text = [](const targets::nodes::Port& port) { return port.label + "=" + port.type; };
  return join(ports.inputs, "; ", text) + " -> " + join(ports.outputs, "; ", text);
}

}  // namespace

TEST_CASE("labels are title-cased, marked and unique") {
  CHECK(ports_under("", "f(Tensor self, int[1]? dim, *, Scalar alpha=1) -> (Tensor, Tensor[] running_mean)") ==
        "Input=Tensor; Dim (optional,list)=IntegralList; Alpha (kw_only)=Numeric -> Output 0=Tensor; Running Mean "
        "(list)=TensorList");
  CHECK(ports_under("", "f(Tensor self, Tensor input, int? a, int? A) -> ()") ==
        "Input=Tensor; Input 2=Tensor; A (optional)=Integral; A 2 (optional)=Integral -> ");
}

TEST_CASE("a ports file overrides labels and types") {
  CHECK(ports_under("labels: {eps: Epsilon}\ntypes: {int: Numeric}\noperations: {f: {inputs: {n: Count}, outputs: "
                    "{output_0: Sum}}}",
                    "f(float? eps, int? n) -> Tensor") == "Epsilon (optional)=Numeric; Count=Numeric -> Sum=Tensor");
  const auto error = [](const std::string& rules) {
    return test::error_of([&] { ports_under(rules, "f(int a, int b) -> ()"); });
  };
  CHECK_HAS(error("types: {Tensor: String}"), "cannot carry Tensor");
  CHECK_HAS(error("operations: {f: {inputs: {c: C}}}"), "f.yaml:2: error: operations.f: the node has no port 'c'");
  CHECK_HAS(error("operations: {f: {inputs: {a: X, b: X}}}"), "two ports have the label 'X'");
}
