#include "checker.hpp"
#include "gate.hpp"
#include "project.hpp"
#include "tora/fix/port.hpp"

namespace tora::engine {
namespace {

fix::Recipes read_recipes(Run& run, const std::vector<std::string>& files) {
  fix::Recipes recipes;
  for (const std::string& file : files)
    read_as(FileKind::Recipes, run.read(FileKind::Recipes, file), [&](const TextFile& text) { recipes.add(text); });
  return recipes;
}

bool prints_a_patch(const CheckOptions& options) {
  return options.diff && options.report.final_style().format == report::Format::Text;
}

fix::PortMeans port_means(Checker& checker, const CheckOptions& options) {
  return {*checker.stable(), checker.own_files(), options.stable_header, options.allow_unchecked};
}

check::Check with_advice(Checker& checker, const fix::Means& means, const CheckOptions& options) {
  check::Check found = fix::with_mends(checker.check({}), means);
  return checker.stable() != nullptr ? fix::with_equivalents(std::move(found), port_means(checker, options)) : found;
}

/// Proves the edits, and writes or prints them. Returns the check to report: with `--fix` that of the files after the
/// edits, and with `--diff` that of the files as they are.
check::Check mended(Run& run, Checker& checker, const fix::Means& means, const CheckOptions& options) {
  const fix::Checker check = std::bind_front(&Checker::check, &checker);
  fix::Proof proof =
      checker.stable() != nullptr ? fix::port(check, port_means(checker, options)) : fix::prove(check, means);
  for (const fix::MendedFile& file : proof.files) run.add_input(file.path, "a file of yours");
  if (options.fix) fix::write(proof.files);
  if (prints_a_patch(options)) {
    run.write(fix::patch_of(proof.files), options.report.output);
    run.note("--fix would mend " + proof.repair.summary() +
             (proof.repair.left != 0 ? "; a run without --diff lists the findings" : ""));
    for (const fix::MendedFile& file : proof.files) {
      if (!is_under(file.path, real_path(".")))
        run.warn(file.path + " is outside the current folder, so git apply refuses it. Run Tora in a folder above it.");
    }
  }
  check::Check found = std::move(options.fix ? proof.after : proof.before);
  proof.repair.is_written = options.fix;
  found.repair = std::move(proof.repair);
  return found;
}

void write_report(Run& run, const check::Check& found, std::string text, const CheckOptions& options) {
  try {
    run.write(std::move(text), options.report.output);
  } catch (const Error& error) {
    if (!options.fix || !found.repair || found.repair->edits.empty()) throw;
    throw Error(error.kind(), error.place(), error.what(), "Your source was edited all the same. " + error.remedy());
  }
}

}  // namespace

Result check(const CheckOptions& options) {
  Run run(options.report.output);
  const GateFiles gate(run, options.gate);
  const fix::Recipes recipes = read_recipes(run, options.recipes);
  Checker checker(run, options);
  const fix::Means means{recipes, checker.own_files()};
  check::Check found = in_order(options.fix || options.diff ? mended(run, checker, means, options)
                                                            : with_advice(checker, means, options));
  for (const check::Problem& problem : found.outcome.problems) {
    for (const api::Site& use : problem.uses) run.add_input(use.file, "a file of yours");
  }

  found = gate.apply(std::move(found));
  const catalog::Catalog none;
  const std::string first = found.inputs.empty() ? options.inputs.front() : found.inputs.front().path;
  if (!prints_a_patch(options))
    write_report(run, found, report::render(found, project_of(run, none, first), options.report.final_style()),
                 options);
  Result result = run.finish(any_fails(subjects_of(found)));
  result.incomplete = found.fails_unchecked && !found.outcome.unchecked.empty();
  return result;
}

void work_for_check(const std::vector<std::string>& arguments) { clang::serve(worker_for(arguments)); }

}  // namespace tora::engine
