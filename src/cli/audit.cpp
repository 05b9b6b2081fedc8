#include "console.hpp"
#include "gate.hpp"
#include "verification.hpp"

namespace tora::cli {
namespace {

struct AuditOptions {
  SelectionOptions selection;
  GateOptions gate;
  ReportOptions report;
  std::size_t max = std::numeric_limits<std::size_t>::max();
};

int run_audit(const AuditOptions& options) {
  const Gate gate(options.gate);
  Verification run(options.selection, {.kernels = true});
  verify::Audit& audit = run.audit();
  verify::limit_emitted(audit, options.max);
  if (run.release() != nullptr) verify::add_coverage(audit, *run.release()->index, run.selector());
  const bool failed = gate.fails(drift::subjects_of(audit), audit.remarks);
  print(report::render(audit, options.report.style()), options.report.output);
  run.warn_if_empty();
  return failed ? exit_findings : exit_done;
}

}  // namespace

void add_audit(CLI::App& app, Action& chosen) {
  auto [command, options] = add_command(app, "audit", "Verify and report; write no code", chosen, run_audit);
  options.selection.add_to(command);
  add_number(command, "--max", options.max, 0, 1'000'000'000, "Count at most N as emitted, as gen would");
  options.gate.add_to(command, {"drifted", "mismatch", "never"}, "mismatch");
  options.report.add_to(command);
}

}  // namespace tora::cli
