// Prints the nanoseconds that `at::add` takes on one-element tensors, called directly and through its node.
#include <ATen/ops/add.h>
#include <ATen/ops/ones.h>

#include <bridge/tensors.hpp>
#include <chrono>
#include <cstdio>

#include "loader.hpp"

namespace {

template <class Call>
double nanoseconds_per_call(Call call) {
  constexpr int calls = 20'000;
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < calls; ++i) call();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() / calls;
}

void compare(const char* extension) {
  const tora::host::Registry registry = tora::host::load_extension(extension);
  const tora::host::NodeType* type = registry.find("add.Tensor");
  if (type == nullptr) throw std::runtime_error("the extension has no add.Tensor");
  const auto node = type->create();
  const at::Tensor a = at::ones({1});
  const at::Tensor b = at::ones({1});
  Data::Properties inputs;
  const Data::Properties outputs;
  inputs.set(node->input_ports()[0].port.label, Data::Variant(tora::bridge::share(a)));
  inputs.set(node->input_ports()[1].port.label, Data::Variant(tora::bridge::share(b)));

  // The two take turns, and the best round of each counts, so that other load affects them alike.
  double direct = 1e9;
  double through_node = 1e9;
  for (int round = 0; round < 30; ++round) {
    direct = std::min(direct, nanoseconds_per_call([&] { at::add(a, b); }));
    through_node = std::min(through_node, nanoseconds_per_call([&] { node->process(inputs, outputs); }));
  }
  std::printf("%.1f %.1f\n", direct, through_node);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::invalid_argument("usage: tora-bench-process EXTENSION");
    compare(argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
