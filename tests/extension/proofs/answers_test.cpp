// Known answers, the bindings that bypass the dispatcher, and the bridge's own promises.
#include <ATen/ops/_efficientzerotensor.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/tensor.h>
#include <c10/core/InferenceMode.h>

#include <algorithm>

#include "catch.hpp"
#include "harness.hpp"

namespace proofs {
namespace {

using Data::Variant;
using Doubles = std::vector<double>;
using Assignments = std::vector<std::pair<std::string, Variant>>;

Variant on_port(const at::Tensor& tensor) { return Variant(tora::bridge::share(tensor)); }
Variant floats(const std::vector<float>& values) { return on_port(at::tensor(values)); }
Variant pair_of(int value) { return Variant(Variant::List{Variant(value), Variant(value)}); }

at::Tensor tensor_in(const Variant& value) {
  REQUIRE(value.get_if<Data::TensorHandle>() != nullptr);
  return tora::bridge::share(*value.get_if<Data::TensorHandle>());
}

Doubles elements_in(const Variant& value) {
  const at::Tensor flat = tensor_in(value).detach().to(at::kDouble).contiguous();
  return {flat.data_ptr<double>(), flat.data_ptr<double>() + flat.numel()};
}

/// Inputs go by label, as in a saved graph.
std::vector<Variant> run(std::string_view operation, const Assignments& assignments) {
  Data::Properties inputs;
  for (const auto& [label, value] : assignments) inputs.set(label, Variant(value));
  return node_named(operation).run(inputs);
}

bool fails_with(std::string_view operation, const Assignments& assignments, std::initializer_list<const char*> parts) {
  try {
    run(operation, assignments);
  } catch (const tora::host::NodeError& error) {
    UNSCOPED_INFO(error.what());
    return std::ranges::all_of(
        parts, [&](const char* part) { return std::string_view(error.what()).find(part) != std::string_view::npos; });
  }
  return false;
}

/// A tensor that the host owns and libtorch has never seen.
struct HostTensor : Data::TensorSource {
  mutable std::array<float, 4> values{1, -2, 3, -4};

  Data::TensorView view() const override { return {values.data(), "float32", {2, 2}, {1, 2}}; }
  std::string describe() const override { return "float32[2, 2]"; }
};

}  // namespace

TEST_CASE("conv2d into relu into max_pool2d", "[answers]") {
  const at::Tensor image = at::arange(25, at::kFloat).view({1, 1, 5, 5});
  // Each window sums to 4 * its corner + 12, so the convolution runs from -38 to 34.
  const auto convolved =
      run("conv2d",
          {{"Input", on_port(image)}, {"Weight", on_port(at::ones({1, 1, 2, 2}))}, {"Bias (optional)", floats({-50})}});
  const auto rectified = run("relu", {{"Input", convolved[0]}});
  const auto pooled = run("max_pool2d", {{"Input", rectified[0]}, {"Kernel Size (list)", pair_of(2)}});
  CHECK(elements_in(convolved[0]).front() == -38);
  CHECK(elements_in(pooled[0]) == Doubles{0, 0, 26, 34});
  CHECK(tensor_in(pooled[0]).sizes() == at::IntArrayRef{1, 1, 2, 2});
}

TEST_CASE("lists, several results and a factory", "[answers]") {
  CHECK(elements_in(run("cat", {{"Tensors (list)", Variant(Variant::List{floats({1, 2}), floats({3})})}})[0]) ==
        Doubles{1, 2, 3});

  const auto split = run("split.Tensor", {{"Input", floats({1, 2, 3})}, {"Split Size", Variant(2)}});
  const auto* parts = split[0].get_if<Variant::List>();
  REQUIRE((parts != nullptr && parts->size() == 2));
  CHECK(elements_in(parts->at(0)) == Doubles{1, 2});
  CHECK(elements_in(parts->at(1)) == Doubles{3});

  const auto sorted = run("sort", {{"Input", floats({20, 30, 10})}, {"Descending", Variant(true)}});
  CHECK(elements_in(sorted.at(0)) == Doubles{30, 20, 10});
  CHECK(elements_in(sorted.at(1)) == Doubles{1, 0, 2});

  const auto made = run("arange.start_step", {{"Start", Variant(1)},
                                              {"End", Variant(8)},
                                              {"Step", Variant(3)},
                                              {"Data Type (optional,kw_only)", Variant("int16")}});
  CHECK(elements_in(made[0]) == Doubles{1, 4, 7});
  CHECK(tensor_in(made[0]).scalar_type() == at::kShort);
}

TEST_CASE("in-place and out variants write to the tensor on their port", "[answers]") {
  const Variant target = floats({1, 2});
  const auto added =
      run("add_.Tensor", {{"Input", target}, {"Other", floats({10, 20})}, {"Alpha (kw_only)", Variant(2)}});
  CHECK(elements_in(target) == Doubles{21, 42});
  CHECK(tensor_in(added[0]).is_same(tensor_in(target)));

  const Variant out = on_port(at::empty({0}));
  const auto subtracted =
      run("sub.out", {{"Input", floats({5, 7})}, {"Other", floats({1, 2})}, {"Out (kw_only)", out}});
  CHECK(elements_in(out) == Doubles{4, 5});
  CHECK(tensor_in(subtracted[0]).is_same(tensor_in(out)));
}

TEST_CASE("tensors cross the bridge in both directions without a copy", "[answers]") {
  auto own = std::make_shared<HostTensor>();
  const auto rectified = run("relu_", {{"Input", Variant(Data::TensorHandle(own))}});
  CHECK(own->values == std::array<float, 4>{1, 0, 3, 0});
  const Data::TensorView view = (*rectified[0].get_if<Data::TensorHandle>())->view();
  CHECK(view.data == own->values.data());
  CHECK(view.strides == std::vector<std::int64_t>{1, 2});

  const std::weak_ptr<HostTensor> watcher = std::exchange(own, nullptr);
  CHECK_FALSE(watcher.expired());
}

TEST_CASE("a seed makes a generator", "[answers]") {
  const auto draw = [](int seed) {
    return elements_in(
        run("rand.generator", {{"Size (list)", pair_of(2)}, {"Generator (optional,kw_only)", Variant(seed)}})[0]);
  };
  CHECK(draw(1) == draw(1));
  CHECK(draw(1) != draw(2));
}

TEST_CASE("errors name the node and the port", "[answers]") {
  CHECK(fails_with("add.Tensor", {{"Input", floats({1})}}, {"node add.Tensor", "port 'Other'", "has no value"}));
  CHECK(fails_with("relu", {{"Input", Variant(3)}}, {"node relu", "port 'Input'", "Tensor"}));
  CHECK(fails_with("relu", {{"Input", Variant()}}, {"port 'Input'", "None"}));
  CHECK(fails_with("to.dtype", {{"Input", floats({1})}, {"Data Type", Variant("flaot")}},
                   {"port 'Data Type'", "float32"}));
  CHECK(fails_with("mul.Tensor", {{"Input", floats({1, 2})}, {"Other", floats({1, 2, 3})}},
                   {"node mul.Tensor", "must match", "port 'Other' had float32[3]"}));
}

TEST_CASE("hand-written queries equal their operators on tensors of every kind", "[answers]") {
  const at::Tensor leaf = at::ones({2, 3}).requires_grad_();
  const at::Tensor retaining = leaf.mul(2);
  retaining.retain_grad();
  const at::Tensor complex = at::ones({2, 3}, at::kComplexFloat).mul(c10::complex<double>(1, 2));
  const at::Tensor inferred = [] {
    const c10::InferenceMode mode;
    return at::ones({2, 3});
  }();
  const std::vector<at::Tensor> samples{leaf,
                                        retaining,
                                        leaf.split(1)[1],
                                        complex,
                                        complex.conj(),
                                        at::ones({3, 4})._neg_view(),
                                        inferred,
                                        at::arange(8, at::kByte).view({2, 4}).add_(1).t(),
                                        at::_efficientzerotensor({2, 5})};
  const std::set<std::string_view> actions{"_backward", "set_data", "requires_grad_", "retain_grad"};
  std::size_t queries = 0;
  for (const auto& [id, node] : all_nodes().nodes()) {
    if (!is_hand_written(node.operation) || actions.contains(node.operation)) continue;
    ++queries;
    const c10::OperatorHandle op = operator_named(node.operation);
    std::set<std::string> answers;
    for (const at::Tensor& sample : samples) {
      const bool returns_tensor = op.schema().returns()[0].type()->kind() == c10::TypeKind::TensorType;
      if ((sample.is_inference() && node.operation == "_version") || (sample._is_zerotensor() && returns_tensor))
        continue;
      torch::jit::Stack stack{sample};
      if (op.schema().arguments().size() == 2) stack.emplace_back(op.schema().arguments()[1].name() == "dim" ? 1 : 0);
      const Variant actual = node.run(inputs_for(node, op.schema(), {stack.begin(), stack.end()}))[0];
      op.callBoxed(stack);
      INFO(node.operation);
      CHECK(same_values(port_value(stack[0], op.schema().returns()[0].real_type()), actual));
      answers.insert(actual.describe());
    }
    INFO(node.operation << " gives one answer for all the samples, which proves little");
    CHECK((answers.size() > 1 || node.operation == "dim" || node.operation == "get_device"));
  }
  CHECK(queries >= 16);
}

TEST_CASE("hand-written actions have their effect", "[answers]") {
  const at::Tensor leaf = at::ones({2});
  run("requires_grad_", {{"Input", on_port(leaf)}});
  REQUIRE(leaf.requires_grad());
  const at::Tensor doubled = leaf.mul(2);
  run("retain_grad", {{"Input", on_port(doubled)}});
  CHECK(doubled.retains_grad());
  run("_backward", {{"Input", on_port(doubled.mul(3))},
                    {"Inputs (list)", Variant(Variant::List{on_port(leaf)})},
                    {"Gradient (optional)", floats({1, 10})}});
  CHECK(elements_in(on_port(leaf.grad())) == Doubles{6, 60});
  run("set_data", {{"Input", on_port(leaf)}, {"New Data", floats({7, 8, 9})}});
  CHECK(elements_in(on_port(leaf)) == Doubles{7, 8, 9});
  CHECK(tensor_in(run("contiguous", {{"Input", on_port(at::ones({2, 3}).t())}})[0]).is_contiguous());
}

}  // namespace proofs
