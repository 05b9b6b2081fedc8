#include <fmt/core.h>

#include "gate.hpp"
#include "inputs.hpp"
#include "tora/emit/c_selection.hpp"
#include "tora/emit/c_wrappers.hpp"
#include "tora/emit/depfile.hpp"
#include "tora/emit/nodes.hpp"
#include "tora/schema/names.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/kernels.hpp"

namespace tora::engine {
namespace {

std::string status_counts(const verify::Audit& audit, bool selected_only) {
  std::vector<std::string> parts;
  for (const verify::Status status : verify::all_statuses) {
    const auto count = std::ranges::count_if(audit.operations, [&](const verify::Operation& operation) {
      return operation.verdict.status == status && (operation.selection.selected || !selected_only);
    });
    if (count != 0)
      parts.push_back(fmt::format("{} {}", with_commas(static_cast<std::size_t>(count)), name_of(status)));
  }
  return parts.empty() ? "" : ": " + join(parts, ", ");
}

std::string verification_summary(const Inputs& inputs, const verify::Audit& audit) {
  std::string text = "libtorch  not verified\n";
  if (inputs.libtorch && audit.build)
    text = fmt::format("libtorch  {} in {}\n", audit.build->describe(), inputs.libtorch->location.path.string());
  text += fmt::format("source    {}\n          {}{}\n", audit.source, count_of(audit.operations.size(), "operation"),
                      status_counts(audit, false));
  return text + fmt::format("selected  {}{}\n", with_commas(audit.selected()), status_counts(audit, true));
}

std::string output_summary(const std::string& emitted, const Path& folder, const emit::Delta& delta, bool check) {
  std::string state = "up to date";
  if (!delta.empty()) {
    state = fmt::format("{} {}, {} {}", count_of(delta.written.size(), "file"), check ? "out of date" : "written",
                        with_commas(delta.removed.size()), check ? "stale" : "removed");
  }
  return fmt::format("{:<9} {} in {} ({})\nmanifest  {}\n", check ? "checked" : "emitted", emitted, folder.string(),
                     state, (folder / "manifest.txt").string());
}

void warn_of_findings(Run& run, const verify::Audit& audit, bool failed) {
  for (const verify::Remark& remark : audit.remarks)
    run.warn(fmt::format("{}: {}: {}", remark.finding.location(), remark.name, remark.finding.message));
  for (const verify::Operation& operation : audit.operations) {
    if (operation.verdict.status != verify::Status::Invalid) continue;
    run.warn(fmt::format("{}: {} is invalid: {}", operation.verdict.findings[0].location(), operation.entry.name,
                         operation.entry.problem));
  }
  if (failed) run.warn("selected operations have findings at or above --fail-on; the manifest lists them");
  warn_if_nothing_is_selected(run, audit);
}

void warn_of_stale_files(Run& run, const emit::Delta& delta) {
  constexpr std::size_t most_listed = 10;
  for (const auto& [paths, state] : {std::pair(&delta.written, "out of date"), std::pair(&delta.removed, "stale")}) {
    for (const std::string& path : std::span(*paths).first(std::min(paths->size(), most_listed)))
      run.warn(fmt::format("{}: {}", state, path));
  }
}

}  // namespace

Result gen(const GenOptions& options) {
  const bool c = options.target == "c";
  if (!c && options.shards != 0)
    throw input_error({}, "--shards is for --target c",
                      fmt::format("Nodes always register in {} shards.", emit::registration_shards));
  Run run;
  const emit::Templates templates(options.templates);
  for (const auto& [name, file] : templates.files()) run.add_input(file.name);
  const TextFile ports_file = run.read_config(FileKind::Ports, options.ports, emit::usual_ports_path);
  const emit::PortRules ports =
      read_as(FileKind::Ports, ports_file, [](const TextFile& file) { return emit::PortRules(file); });
  const Gate gate(run, options.gate);
  SelectionOptions selection = options.selection;
  selection.narrowing.criteria.all |= c && selection.narrowing.allowlist.empty();
  const Selected selected = load_selected(run, selection, {.autogen = c});
  verify::Audit audit = verify::audit(selected.inputs.source, selected.release(), selected.selector);
  if (selection.require_cuda) verify::add_kernels(audit, *selected.release()->index, true);
  for (std::string& warning :
       schema::unknown_names(ports_file.name, ports.operations(), selected.inputs.source.names()))
    run.warn(std::move(warning));

  emit::CPlan plan;
  if (c) {
    plan = emit::plan_c(selected.inputs.source);
    emit::reconcile(audit, plan, selected.release() != nullptr ? selected.release()->index.get() : nullptr,
                    selected.selector);
    if (selected.release() == nullptr)
      run.warn("only the headers record the autogen: variants, so they get no wrappers, and some names may differ");
  }
  verify::limit_emitted(audit, options.max);
  emit::limit_methods(plan, options.max - audit.emitted());
  const bool failed = gate.fails(drift::subjects_of(audit), audit.remarks);

  const emit::Files files = c ? emit::emit_c(audit, plan, std::max<std::size_t>(options.shards, 1), templates)
                              : emit::emit_nodes(audit, ports, templates);
  const char* usual_folder = c ? "extensions/c-api/generated" : "extensions/GF.Extensions.PyTorch/generated";
  const Path folder = options.out.empty() ? usual_folder : options.out;
  const emit::Delta delta =
      options.check ? emit::check_output(folder, files) : emit::write_output(folder, files, options.overwrite);
  if (!options.depfile.empty())
    run.write(emit::depfile_text(std::string(without_suffix(options.depfile, ".d")), run.inputs()), options.depfile);
  const std::string emitted =
      c ? "C wrappers for " + count_of(audit.emitted(), "operation") : count_of(audit.emitted(), "node");
  run.write(verification_summary(selected.inputs, audit) + output_summary(emitted, folder, delta, options.check));

  if (options.check) warn_of_stale_files(run, delta);
  warn_of_findings(run, audit, failed);
  return run.finish(failed || (options.check && !delta.empty()));
}

}  // namespace tora::engine
