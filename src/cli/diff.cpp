#include "comparison.hpp"
#include "console.hpp"
#include "gate.hpp"

namespace tora::cli {
namespace {

struct DiffOptions {
  std::string before;
  std::string after;
  ComparisonOptions comparison;
  GateOptions gate;
};

int run_diff(const DiffOptions& options) {
  const Gate gate(options.gate);
  const Comparison releases({options.before, options.after}, options.comparison);
  drift::Diff diff = drift::diff(releases.sides()[0], releases.sides()[1], releases.filter());
  const bool failed = gate.fails(drift::subjects_of(diff), diff.remarks);
  print(report::render(diff, releases.catalog(), options.comparison.report.style()), options.comparison.report.output);
  return failed ? exit_findings : exit_done;
}

}  // namespace

void add_diff(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "diff", "What changed between two releases, and whom it breaks", chosen, run_diff);
  add_path(command, "OLD", options.before, "PATH", "An install, a snapshot or a native_functions.yaml")->required();
  add_path(command, "NEW", options.after, "PATH", "Likewise")->required();
  options.comparison.add_to(command);
  options.gate.add_to(command,
                      {"breaking", "schema", "source", "binary", "c", "graphs", "any", "drifted", "mismatch", "never"},
                      "breaking");
}

}  // namespace tora::cli
