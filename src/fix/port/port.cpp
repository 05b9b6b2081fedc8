#include "tora/fix/port.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "../directives.hpp"
#include "calls.hpp"
#include "equivalents.hpp"
#include "plan.hpp"
#include "tora/check/sources.hpp"

namespace tora::fix {
namespace {

namespace stable = targets::stable;

bool needs_a_person(const check::Problem& problem) {
  const auto* use = std::get_if<rules::UnstableUse>(&problem.finding.change.what);
  return problem.verdict() == check::Verdict::Breaks && (use == nullptr || !use->is_portable);
}

/// The header of the wrappers. It keeps those that an earlier port or `gen` has written there.
MendedFile header_file(PortPlan plan, const check::StableAbi& abi, check::StableTarget& target) {
  MendedFile file{.path = plan.header.string(), .is_new = is_absent(plan.header)};
  if (!file.is_new) {
    file.original = read_file(file.path);
    std::optional<stable::Contents> earlier = stable::contents_of(file.original);
    if (!earlier)
      throw input_error({from_here(file.path)}, "the wrappers would replace this file, which Tora did not write",
                        "Name another with --stable-header.");
    plan.wrappers.merge(earlier->operators);
    plan.helpers.includes.merge(earlier->helpers.includes);
    plan.helpers.cuda = plan.helpers.cuda || earlier->helpers.cuda;
  }
  const std::string text =
      stable::header_for(wrappable(plan.wrappers, abi, target), target.version(), targets::Templates(), &plan.helpers);
  file.edits = {{file.path, 0, file.original.size(), text}};
  return file;
}

/// Why the ported files do not hold, on the lines of the files as they are.
std::vector<check::Problem> failures_of(const check::Check& before, const check::Check& after, const Draft& draft) {
  check::Outcome failures;
  const auto add = [&](const std::string& release, const api::Site& place, const std::string& text) {
    failures.add("port", {rules::PortFails{text}}, place.line != 0 ? draft.original_line(place) : place).release =
        release;
  };
  std::set<api::Site> done;
  for (const check::CompileError& error : after.outcome.evidence.errors) {
    const api::Site& place =
        error.spelled_at.line != 0 && is_file(error.spelled_at.file) && draft.is_edited(error.spelled_at.file)
            ? error.spelled_at
            : error.at;
    if (done.insert({place.file, place.line}).second) add(error.release, place, error.text + ".");
  }
  if (!done.empty()) return std::move(failures.problems);
  for (const check::Problem& problem : after.outcome.problems) {
    if (problem.verdict() == check::Verdict::Breaks || problem.finding.change.is<rules::DefinitionMissing>())
      add(problem.release, problem.uses.front(), problem.entity + ": " + problem.finding.message);
  }
  // A condition may ask for a macro of a header that is gone.
  std::set<api::Site> skipped;
  for (const api::Branch& branch : before.outcome.branches.inactive())
    skipped.insert({real_path(branch.at.file).string(), branch.at.line});
  for (const api::Branch& branch : after.outcome.branches.inactive()) {
    const api::Site place{branch.at.file, branch.at.line, 1};
    if (skipped.erase(draft.original_line(place)) == 0)
      add(after.releases.front(), place, "the code under #if " + branch.condition + " would be skipped.");
  }
  for (const api::Site& line : skipped) {
    failures.add("port", {rules::PortFails{"code that is skipped today would be compiled."}}, line).release =
        after.releases.front();
  }
  for (const check::Unchecked& input : after.outcome.unchecked) add(input.release, {input.file}, input.reason);
  return std::move(failures.problems);
}

/// A problem for each skipped branch that names libtorch. A port would leave those behind, and so break the project's
/// other configurations.
std::vector<check::Problem> skipped_code_in(const check::Check& found, Originals& originals) {
  check::Outcome failures;
  for (const api::Branch& branch : found.outcome.branches.inactive()) {
    const SourceText& source = *originals.of(branch.at.file);
    if (std::ranges::none_of(branch.open_macros, check::may_be_set_by_a_build) ||
        !Equivalents::built_in().names_libtorch(branch_at(source.offset_of(branch.at), source)))
      continue;
    const rules::PortFails failure{
        .message = "the code under #if " + branch.condition + " names libtorch, and no command compiles it.",
        .is_skipped = true};
    failures.add("port", {failure}, branch.at).release = found.releases.front();
  }
  return std::move(failures.problems);
}

Proof without_edits(const check::Check& found) {
  Proof proof{found, found};
  note_what_is_left(found, proof.repair);
  return proof;
}

}  // namespace

check::Check with_equivalents(check::Check found, const PortMeans& means) {
  Originals originals;
  for (const std::string& release : found.releases)
    found.record(release, nullptr, plan_port(found, release, originals, means).outcome);
  found.outcome.departures.clear();
  return found;
}

Proof port(const Checker& check, const PortMeans& means) {
  const check::Check found = check({});
  check::Check before = with_equivalents(found, means);
  Originals originals;
  if (!found.outcome.departures.empty() && !means.may_leave_skipped_code)
    std::ranges::move(skipped_code_in(found, originals), std::back_inserter(before.outcome.problems));
  if (found.outcome.departures.empty() || !before.outcome.unchecked.empty() ||
      std::ranges::any_of(before.outcome.problems, needs_a_person))
    return without_edits(before);

  const check::Departure& first = found.outcome.departures.front();
  const PortPlan plan = plan_port(found, first.release, originals, means);
  Draft draft(originals);
  for (const auto& [file, edits] : plan.edits) draft.apply_to(file, edits);
  // The header comes first, so that a run which is killed leaves no source without it.
  Proof proof;
  proof.files.push_back(header_file(plan, *first.abi, means.target));
  proof.repair.fixed = plan.places;
  Texts texts = draft.texts();
  texts[proof.files.front().path] = proof.files.front().edits.front().text;
  proof.after = with_equivalents(check(texts), means);
  if (std::vector<check::Problem> failures = failures_of(before, proof.after, draft); !failures.empty()) {
    std::ranges::move(failures, std::back_inserter(before.outcome.problems));
    return without_edits(before);
  }

  proof.before = std::move(before);
  proof.repair.edits = proof.files.front().edits;
  add_edits_of(draft, proof);
  if (!proof.after.outcome.branches.inactive().empty())
    proof.after.outcome.limits.insert("Inactive code is not ported");
  return proof;
}

}  // namespace tora::fix
