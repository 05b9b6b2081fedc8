// Prints the nanoseconds that `at::add` takes on one-element tensors, called directly and through its node; and
// those that chains of 1,000 and 10,000 such nodes take. It writes their graphs into the current folder.
#include <ATen/ops/add.h>
#include <ATen/ops/ones.h>

#include <bridge/tensors.hpp>
#include <chrono>
#include <cstdio>
#include <fstream>

#include "graph.hpp"
#include "loader.hpp"

namespace {

template <class Call>
double nanoseconds_per_call(Call call, int calls = 20'000) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < calls; ++i) call();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() / calls;
}

struct ChainCost {
  double run = 1e18;
  double with_loading = 1e18;
};

/// A graph in which each node adds the input to the last result.
std::string write_chain(const tora::host::NodeType& type, int length) {
  using tora::host::Json;
  const auto ports = type.create()->input_ports();
  const Json input{{"input", "x"}};
  Json nodes = Json::array();
  Json last = input;
  for (int i = 0; i < length; ++i) {
    const Json inputs{{ports[0].port.label, last}, {ports[1].port.label, input}};
    nodes.push_back({{"name", std::to_string(i)}, {"id", type.id.to_string()}, {"inputs", inputs}});
    last = {{"node", std::to_string(i)}};
  }
  const std::string file = "chain" + std::to_string(length) + ".json";
  std::ofstream(file) << Json{{"tora_graph", 1}, {"inputs", {"x"}}, {"nodes", nodes}, {"outputs", {{"y", last}}}};
  return file;
}

void time_chain(const tora::host::Registry& registry, const std::string& file, ChainCost& best) {
  const tora::host::ValueReader reader(registry.backend, "cpu");
  std::optional<tora::host::Graph> graph;
  const double loading =
      nanoseconds_per_call([&] { graph = tora::host::load_graph(file, registry, {{"x", "[1.0]"}}, reader); }, 1);
  const double run = nanoseconds_per_call([&] { std::move(graph.value().program).run(); }, 1);
  best = {std::min(best.run, run), std::min(best.with_loading, loading + run)};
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
  double direct_chain = 1e18;
  const std::array files{write_chain(*type, 1'000), write_chain(*type, 10'000)};
  std::array<ChainCost, 2> chains;
  for (int round = 0; round < 30; ++round) {
    direct = std::min(direct, nanoseconds_per_call([&] { at::add(a, b); }));
    through_node = std::min(through_node, nanoseconds_per_call([&] { node->process(inputs, outputs); }));
    at::Tensor sum = a;
    direct_chain = std::min(direct_chain, 1'000 * nanoseconds_per_call([&] { sum = at::add(sum, a); }, 1'000));
    for (std::size_t i = 0; i < chains.size(); ++i) time_chain(registry, files.at(i), chains.at(i));
  }
  std::printf("%.1f %.1f %.0f %.0f %.0f %.0f %.0f\n", direct, through_node, direct_chain, chains[0].run, chains[1].run,
              chains[0].with_loading, chains[1].with_loading);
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
