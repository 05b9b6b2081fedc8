#include <fmt/core.h>

#include "console.hpp"
#include "inputs.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::cli {
namespace {

struct SnapshotOptions {
  InputOptions input;
  std::string output;
};

int run_snapshot(const SnapshotOptions& options) {
  const Inputs inputs = load_inputs(options.input, {.kernels = true});
  api::Snapshot snapshot{*inputs.release};
  if (inputs.source.label != verify::recorded_label) snapshot.source = inputs.source;
  const std::string text = api::write_snapshot(snapshot);
  print(text, options.output);
  if (options.output != "-") {
    print(fmt::format("saved libtorch {} with {} to {} ({} kB)\n", snapshot.release.build.describe(),
                      count_of(snapshot.release.index->operators().size(), "operator"), options.output,
                      with_commas(text.size() / 1000)));
  }
  return exit_done;
}

}  // namespace

void add_snapshot(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "snapshot", "Save a release's index, to use in place of the install", chosen, run_snapshot);
  add_path(command, "-o,--output", options.output, "FILE", "Where to save it (required)")->required();
  options.input.add_to(command);
}

}  // namespace tora::cli
