#include <fmt/core.h>

#include <limits>

#include "console.hpp"
#include "gate.hpp"
#include "tora/emit/c_selection.hpp"
#include "tora/emit/c_wrappers.hpp"
#include "tora/emit/depfile.hpp"
#include "tora/emit/nodes.hpp"
#include "tora/support/resources.hpp"
#include "tora/support/text.hpp"
#include "verification.hpp"

namespace tora::cli {
namespace {

struct GenOptions {
  SelectionOptions selection;
  GateOptions gate;
  std::string target = "nodes";
  std::string out;
  std::string templates;
  std::string ports;
  std::string depfile;
  std::size_t max = std::numeric_limits<std::size_t>::max();
  std::size_t shards = 0;
  bool check = false;
  bool overwrite = false;

  bool c() const { return target == "c"; }
  Path folder() const {
    if (!out.empty()) return out;
    return c() ? "extensions/c-api/generated" : "extensions/GF.Extensions.PyTorch/generated";
  }
};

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

std::string gen_summary(const GenOptions& options, Verification& run, const emit::Delta& delta) {
  const verify::Audit& audit = run.audit();
  std::string text = "libtorch  not verified\n";
  if (const auto& libtorch = run.inputs().libtorch; libtorch && audit.build) {
    text = fmt::format("libtorch  {} in {}\n", audit.build->describe(), libtorch->location.path.string());
  }
  text += fmt::format("source    {}\n          {}{}\n", audit.source, count_of(audit.operations.size(), "operation"),
                      status_counts(audit, false));
  text += fmt::format("selected  {}{}\n", with_commas(audit.selected()), status_counts(audit, true));
  const std::string emitted =
      options.c() ? "C wrappers for " + count_of(audit.emitted(), "operation") : count_of(audit.emitted(), "node");
  std::string state = "up to date";
  if (!delta.empty()) {
    state =
        fmt::format("{} {}, {} {}", count_of(delta.written.size(), "file"), options.check ? "out of date" : "written",
                    with_commas(delta.removed.size()), options.check ? "stale" : "removed");
  }
  text += fmt::format("{:<9} {} in {} ({})\n", options.check ? "checked" : "emitted", emitted,
                      options.folder().string(), state);
  return text + fmt::format("manifest  {}\n", (options.folder() / "manifest.txt").string());
}

void warn_of_stale_files(const emit::Delta& delta) {
  constexpr std::size_t most_listed = 10;
  for (const auto& [paths, state] : {std::pair(&delta.written, "out of date"), std::pair(&delta.removed, "stale")}) {
    for (const std::string& path : std::span(*paths).first(std::min(paths->size(), most_listed)))
      warn(fmt::format("{}: {}", state, path));
  }
}

void write_depfile(const GenOptions& options, const Verification& run, const emit::Templates& templates) {
  std::vector<std::string> paths = run.inputs().libtorch ? run.inputs().libtorch->files : std::vector<std::string>();
  const NarrowingOptions& narrowing = options.selection.narrowing;
  paths.insert(paths.end(), {config_path(narrowing.allowlist, catalog::usual_path), narrowing.exclude_list,
                             options.selection.input.source, config_path(options.ports, emit::usual_ports_path),
                             options.gate.waivers});
  for (const auto& [name, file] : templates.files()) paths.push_back(file.name);
  print(emit::depfile_text(std::string(without_suffix(options.depfile, ".d")), paths), options.depfile);
}

int run_gen(const GenOptions& options) {
  if (!options.c() && options.shards != 0)
    throw input_error({}, "--shards is for --target c",
                      fmt::format("Nodes always register in {} shards.", emit::registration_shards));
  const emit::Templates templates(options.templates);
  const TextFile ports_file = read_config(options.ports, emit::usual_ports_path);
  const emit::PortRules ports(ports_file);
  const Gate gate(options.gate);
  Verification run(options.selection,
                   {.autogen = options.c(), .all = options.c() && options.selection.narrowing.allowlist.empty()});
  verify::Audit& audit = run.audit();

  warn_of_unknown_names(ports_file.name, ports.operations(), run.inputs().source.names());

  emit::CPlan plan;
  if (options.c()) {
    plan = emit::plan_c(run.inputs().source);
    emit::reconcile(audit, plan, run.release() != nullptr ? run.release()->index.get() : nullptr, run.selector());
    if (run.release() == nullptr)
      warn("only the headers record the autogen: variants, so they get no wrappers, and some names may differ");
  }
  verify::limit_emitted(audit, options.max);
  emit::limit_methods(plan, options.max - audit.emitted());
  const bool failed = gate.fails(drift::subjects_of(audit), audit.remarks);
  for (const verify::Remark& remark : audit.remarks)
    warn(fmt::format("{}: {}: {}", remark.finding.location(), remark.name, remark.finding.message));

  const emit::Files files = options.c() ? emit::emit_c(audit, plan, std::max<std::size_t>(options.shards, 1), templates)
                                        : emit::emit_nodes(audit, ports, templates);
  const emit::Delta delta = options.check ? emit::check_output(options.folder(), files)
                                          : emit::write_output(options.folder(), files, options.overwrite);
  if (!options.depfile.empty()) write_depfile(options, run, templates);
  print(gen_summary(options, run, delta));

  if (options.check) warn_of_stale_files(delta);
  for (const verify::Operation& operation : audit.operations) {
    if (operation.verdict.status != verify::Status::Invalid) continue;
    warn(fmt::format("{}: {} is invalid: {}", operation.verdict.findings[0].location(), operation.entry.name,
                     operation.entry.problem));
  }
  if (failed) warn("selected operations have findings at or above --fail-on; the manifest lists them");
  run.warn_if_empty();
  return failed || (options.check && !delta.empty()) ? exit_findings : exit_done;
}

}  // namespace

void add_gen(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "gen", "Verify, then write nodes or C wrappers, and the manifest", chosen, run_gen);
  command.add_option("--target", options.target, "nodes (the default) or c")
      ->check(CLI::IsMember({"nodes", "c"}))
      ->option_text("TARGET");
  add_path(command, "--out", options.out, "DIR",
           "Default: generated/ in extensions/GF.Extensions.PyTorch or extensions/c-api");
  options.selection.add_to(command);
  add_number(command, "--max", options.max, 0, 1'000'000'000, "Emit at most N, in source order");
  add_number(command, "--shards", options.shards, 1, 256, "Split the C source into N files, for a parallel build");
  add_path(command, "--templates", options.templates, "DIR", "Replace built-in templates, file by file");
  add_path(command, "--ports", options.ports, "FILE",
           "Port labels and types; default: config/ports.yaml, else the built-in one");
  options.gate.add_to(command, {"drifted", "mismatch", "never"}, "never");
  add_path(command, "--depfile", options.depfile, "TARGET.d",
           "List the files that were read as the dependencies of TARGET, for Make or Ninja");
  command.add_flag("--overwrite", options.overwrite,
                   "Replace files that are in the way, though Tora did not write them");
  command.add_flag("--check", options.check, "Write nothing; exit 1 if the output folder is out of date")
      ->option_text(" ")
      ->excludes("--depfile")
      ->excludes("--write-waivers");
}

}  // namespace tora::cli
