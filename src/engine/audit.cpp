#include "gate.hpp"
#include "project.hpp"
#include "selection.hpp"

namespace tora::engine {

Result audit(const AuditOptions& options) {
  Run run(options.report.output);
  const GateFiles gate(run, options.gate);
  const Selected selected = load_selected(run, options.selection, {.kernels = true});
  const verify::Scope scope{
      .kernels = true, .require_cuda = options.selection.require_cuda, .coverage = true, .warnings = true};
  verify::Audit found = verify::audit(selected.inputs.source, selected.release(), selected.selector, scope);
  check_selection(run, selected.selector, selected.inputs.source.names(), found.selected() != 0, IfEmpty::Fail);
  for (const verify::Operation& operation : found.operations) {
    if (!operation.selection.selected || !operation.entry.op) continue;
    if (const auto misfit = catalog::misfit_among(operation.listing.splits, operation.entry.op->schema))
      throw Error(*misfit);
  }
  warn_of_label_clashes(run, selected.selector.catalog(), selected.inputs.source);
  const verify::Audit audit = gate.apply(std::move(found));
  run.write(
      report::render(audit, options.max, project_of(run, selected.selector.catalog()), options.report.final_style()),
      options.report.output);
  return run.finish(any_fails(subjects_of(audit)));
}

}  // namespace tora::engine
