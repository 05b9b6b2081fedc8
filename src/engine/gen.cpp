#include <fmt/format.h>

#include <algorithm>

#include "depfile.hpp"
#include "gate.hpp"
#include "selection.hpp"
#include "stable.hpp"
#include "tora/support/text.hpp"

namespace tora::engine {
namespace {

enum class Among : std::uint8_t { All, Selected };

/// ": 2,658 verified, 3 drifted"
std::string status_counts(const verify::Audit& audit, Among among) {
  std::vector<std::string> parts;
  for (const verify::Status status : verify::all_statuses) {
    const auto count = std::ranges::count_if(audit.operations, [&](const verify::Operation& operation) {
      return operation.verdict.status == status && (operation.selection.selected || among == Among::All);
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
                      status_counts(audit, Among::All));
  return text + fmt::format("selected  {}{}\n", with_commas(audit.selected()), status_counts(audit, Among::Selected));
}

std::string output_summary(const std::string& emitted, const Path& folder, const targets::Delta& delta, bool check) {
  std::string state = "up to date";
  if (!delta.empty()) {
    state = fmt::format("{} {}, {} {}", count_of(delta.written.size(), "file"), check ? "out of date" : "written",
                        with_commas(delta.removed.size()), check ? "stale" : "removed");
  }
  return fmt::format("{:<9} {} in {} ({})\nmanifest  {}\n", check ? "checked" : "emitted", emitted, folder.string(),
                     state, (folder / "manifest.txt").string());
}

constexpr std::size_t most_listed = 10;

void warn_of_missing_entries(Run& run, const verify::Audit& audit) {
  std::size_t count = 0;
  for (const verify::Operation& operation : audit.operations) {
    if (!operation.selection.selected || operation.verdict.status != verify::Status::Missing) continue;
    const rules::Finding& finding = operation.verdict.findings.front();
    if (finding.waiver || ++count > most_listed) continue;
    run.warn(fmt::format("{}: {} is missing. {} {}", finding.change.at.text(), operation.entry.name, finding.message,
                         finding.remedy));
  }
  if (count > most_listed)
    run.warn(fmt::format("{} more are missing; the manifest lists them", with_commas(count - most_listed)));
}

void warn_of_findings(Run& run, const verify::Audit& audit, bool failed) {
  for (const rules::Remark& remark : audit.remarks) {
    const std::string place = remark.finding.change.at.text();
    run.warn(fmt::format("{}: {}: {} {}", place.empty() ? "--waive" : place, remark.name, remark.finding.message,
                         remark.finding.remedy));
  }
  for (const verify::Operation& operation : audit.operations) {
    if (operation.verdict.status != verify::Status::Invalid) continue;
    const rules::Finding& finding = operation.verdict.findings.front();
    run.warn(fmt::format("{}: {} is invalid: {}. {}", finding.change.at.text(), operation.entry.name,
                         operation.entry.problem, finding.remedy));
  }
  warn_of_missing_entries(run, audit);
  if (failed) run.warn("selected operations have findings at or above --fail-on; the manifest lists them");
}

/// Warns of each operation of `--graph` or `--add` that is not emitted. Returns whether that fails the run, which it
/// does unless the user excluded the operation.
bool warn_of_named_in_vain(Run& run, const verify::Audit& audit, const catalog::Criteria& criteria, std::size_t max) {
  if (criteria.added.empty() && !criteria.in_graphs) return false;
  const targets::Choice choice = targets::choose(audit, max);
  bool any = false;
  for (std::size_t i = 0; i < audit.operations.size(); ++i) {
    const verify::Operation& operation = audit.operations[i];
    const std::string& name = operation.entry.name;
    const bool is_named = criteria.added.contains(name) || (criteria.in_graphs && criteria.in_graphs->contains(name));
    if (!is_named || choice.left_out[i].empty()) continue;
    any = any || operation.selection.selected;
    run.warn(operation.selection.selected
                 ? fmt::format("{0} is left out ({1}). Do without it; 'tora explain {0}' has the details", name,
                               without_suffix(choice.left_out[i], "."))
                 : fmt::format("{} is left out, since {}", name, operation.selection.why));
  }
  return any;
}

void warn_of_stale_files(Run& run, const targets::Delta& delta) {
  for (const auto& [paths, state] : {std::pair(&delta.written, "out of date"), std::pair(&delta.removed, "stale")}) {
    for (const std::string& path : std::span(*paths).first(std::min(paths->size(), most_listed)))
      run.warn(fmt::format("{}: {}", state, path));
    if (paths->size() > most_listed)
      run.warn(fmt::format("{}: {} more", state, with_commas(paths->size() - most_listed)));
  }
  if (!delta.empty()) run.note("the same command without --check brings the folder up to date");
}

[[noreturn]] void refuse_shards(const targets::Description& wanted) {
  std::vector<std::string_view> others;
  for (const targets::Description* target : targets::descriptions()) {
    if (target->fixed_shards == 0) others.push_back(target->name);
  }
  throw input_error({}, "--shards is for --target " + join(others, " or "),
                    wanted.fixed_shards == 1 ? "This target writes one header."
                                             : fmt::format("{} always register in {} shards.", title_case(wanted.name),
                                                           wanted.fixed_shards));
}

std::optional<check::StableTarget> stable_target_of(const GenOptions& options, const targets::Description& wanted) {
  if (options.stable.empty()) return std::nullopt;
  if (!wanted.takes_an_abi)
    throw input_error({}, "--stable is not for --target " + options.target, "Add --target stable.");
  return stable_target(options.stable, targets::stable::first_abi(), options.selection.input.parser);
}

/// The oldest release that the wrappers must run on. If it is not the one to generate from, its operators come along,
/// since it may lack one or take other arguments for it.
targets::stable::Floor floor_of(check::StableTarget& target, const api::Release* release) {
  if (release == nullptr) return {target.version()};
  require_headers_for(target, release->build.version, "--libtorch");
  const std::optional<Version> own = Version::parse(release->build.version);
  const bool is_that_release = own && own->minor() == target.version().minor();
  return {target.version(), is_that_release ? nullptr : &target.oldest().operators()};
}

}  // namespace

Result gen(const GenOptions& options) {
  const targets::Description& wanted = targets::find_target(options.target);
  if (wanted.fixed_shards != 0 && options.shards != 0) refuse_shards(wanted);
  std::optional<check::StableTarget> stable = stable_target_of(options, wanted);
  Run run;
  run.add_outputs({options.depfile}, "--depfile");
  const targets::Templates templates(options.templates);
  for (const auto& [name, file] : templates.files()) {
    if (is_file(file.name)) run.add_input(file.name, "a template");
  }
  for (const auto& [path, file] : templates.extras()) run.add_input(file.name, "a template");
  const targets::Targets made = make_targets(run, options.ports);
  const targets::Target& target = *std::ranges::find(made, &wanted, &targets::Targets::value_type::first)->second;
  const GateFiles gate(run, options.gate);

  SelectionOptions selection = options.selection;
  if (wanted.wraps_all && selection.narrowing.allowlist.empty() && selection.graphs.empty())
    selection.narrowing.criteria.all = true;
  const Selected& selected =
      run.keep(load_selected(run, selection, {.kernels = wanted.calls_factories, .autogen = wanted.wraps_all}));
  verify::Audit found = verify::audit(selected.inputs.source, selected.release(), selected.selector,
                                      {.require_cuda = selection.require_cuda});
  const bool is_gate =
      std::ranges::any_of(options.gate.fail_on, [](const std::string& level) { return level != "never"; });
  check_selection(run, selected.selector, selected.inputs.source.names(), found.selected() != 0,
                  is_gate ? IfEmpty::Fail : IfEmpty::Warn);
  const verify::Audit& audit = run.keep(gate.apply(std::move(found)));
  const bool failed = any_fails(subjects_of(audit));

  const Path folder = options.out.empty() ? Path(wanted.usual_folder) : Path(options.out);
  const targets::Output output = target.emit(
      {audit, selected.inputs.source, selected.release(), selected.selector, templates, options.max, options.shards,
       folder, stable ? std::optional(floor_of(*stable, selected.release())) : std::nullopt});
  for (const std::string& warning : output.warnings) run.warn(warning);
  const std::string rules = options.depfile.empty() ? "" : depfile_text(options.depfile, run.inputs());
  const auto announce = [&](const std::vector<std::string>& paths) { run.add_outputs(paths, "--out"); };
  const auto foreign = options.overwrite ? targets::ForeignFiles::Overwrite : targets::ForeignFiles::Refuse;
  const targets::Delta delta = options.check ? targets::check_output(folder, output.files)
                                             : targets::write_output(folder, output.files, foreign, announce);
  if (!options.depfile.empty()) run.write(rules, options.depfile);
  run.print(verification_summary(selected.inputs, audit) +
            output_summary(output.summary, folder, delta, options.check));

  if (options.check) warn_of_stale_files(run, delta);
  warn_of_findings(run, audit, failed);
  const bool lacks_a_named = warn_of_named_in_vain(run, audit, selected.selector.criteria(), options.max);
  return run.finish(failed || lacks_a_named || (options.check && !delta.empty()));
}

}  // namespace tora::engine
