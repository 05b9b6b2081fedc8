#include "comparison.hpp"
#include "console.hpp"

namespace tora::cli {
namespace {

struct HistoryOptions {
  std::vector<std::string> releases;
  ComparisonOptions comparison;
};

int run_history(const HistoryOptions& options) {
  const Comparison releases(options.releases, options.comparison);
  const drift::History history = drift::history(releases.sides(), releases.filter());
  print(report::render(history, releases.catalog(), options.comparison.report.style()),
        options.comparison.report.output);
  return exit_done;
}

}  // namespace

void add_history(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "history", "When each operation appeared, changed and went", chosen, run_history);
  command.add_option("RELEASES", options.releases, "Installs, snapshots or schema files, oldest first")
      ->required()
      ->option_text("PATH...");
  options.comparison.add_to(command);
}

}  // namespace tora::cli
