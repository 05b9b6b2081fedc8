// The host refuses any graph, or puts it in an order in which it runs and gives each of its outputs.
#include <Helpers.hpp>
#include <cstdlib>

#include "document.hpp"
#include "graph.hpp"
#include "scratch.hpp"

using namespace tora::host;

namespace {

/// A node without tensors, so that it needs no libtorch.
struct Count final : GF::Extensions::impl::DataProcessorBridgeImpl<Count> {
  using Start = Data::IntegralProperty<"Start", "start: int">;
  using Word = Data::StringProperty<"Word", "word: str?">;
  using Next = Data::IntegralProperty<"Next", "int">;

  static constexpr std::string_view name() { return "Count"; }
  static constexpr std::string_view description() { return ""; }
  static constexpr std::string_view operation() { return "count"; }
  static constexpr std::string_view schema() { return "count(int start, str? word) -> int"; }
  static Core::Uuid implementation_id() { return {0x11111111, 0x1111, 0x5111, {0x81, 0x11, 0, 0, 0, 0, 0, 0}}; }
  static auto create_instance() { return Core::make_base_obj<Count>().as<Core::Object>(); }
  static Data::Properties create_metadata() { return {}; }

  Count() {
    RegisterInput<Start>();
    RegisterOptionalInput<Word>();
    RegisterOutput<Next>();
  }

  // NOLINTNEXTLINE(*-identifier-naming): the host's interface names it
  static void Process(const Data::Properties& inputs, Data::Properties outputs) {
    outputs.set(Next::port.label, Data::Variant(inputs.get(Start::port)));
  }
};

Registry with_one_node() {
  Registry registry;
  registry.add<Count>();
  return registry;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const Scratch scratch;
  static const Registry registry = with_one_node();
  const std::string_view text(data, size);
  // That key names another file.
  if (text.find("tensors") != std::string_view::npos) return 0;
  const std::filesystem::path file = scratch.write("graph.json", text);
  const ValueReader reader(registry.backend, "cpu");
  Results results;
  try {
    results = load_graph(file, registry, {Given::of("x=1")}, reader).program.run();
  } catch (const std::runtime_error&) {
    return 0;
  } catch (const std::invalid_argument&) {
    return 0;
  }
  if (results.size() != Document(file).root().at("outputs").size()) std::abort();
  return 0;
}
