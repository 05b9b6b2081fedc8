#include "tora/check/check.hpp"

#include <algorithm>
#include <array>

#include "fingerprints.hpp"

namespace tora::check {
namespace {

void shorten(std::string& file) { file = from_here(file); }

void shorten(auto& items) {
  for (auto& item : items) shorten(item.file);
}

void shorten(Mend& mend) {
  shorten(mend.use.file);
  shorten(mend.edits);
  shorten(mend.includes);
  shorten(mend.diff);
}

bool is_older(const Check& check, const std::string& release, const std::string& other) {
  const std::optional<Version> version = check.version_of(release);
  return version && version < check.version_of(other);
}

/// Empty unless the use is in source, and the problem's entity does not already tell it from others.
std::string name_of(const api::Site& use, const Problem& problem, Fingerprints& fingerprints) {
  return use.column == 0 || contains(problem.entity, "#") ? "" : fingerprints.of(use, {});
}

template <class Item>
void sort_and_join(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// No release brought such a problem about, so it has no `since`.
bool is_of_the_stable_abi(const rules::Change& change) {
  return change.is<rules::UnstableUse>() || change.is<rules::StableLater>() || change.is<rules::UnstableSpelling>() ||
         change.is<rules::PortFails>();
}

std::vector<Problem> joined(std::vector<Problem> problems) {
  const auto key_of = [](const Problem& problem) {
    return std::tuple(problem.release, problem.entity, problem.symbol, problem.finding.message, problem.finding.remedy,
                      problem.finding.severity, problem.is_old, rules::to_string(problem.finding.change.before));
  };
  std::map<std::invoke_result_t<decltype(key_of), Problem>, Problem> by_key;
  for (Problem& problem : problems) {
    std::vector<api::Site> uses = std::exchange(problem.uses, {});
    std::vector<Mend> mends = std::exchange(problem.mends, {});
    Problem& first = by_key.try_emplace(key_of(problem), problem).first->second;
    for (api::Site& use : uses) shorten(first.uses.emplace_back(std::move(use)).file);
    for (Mend& mend : mends) shorten(first.mends.emplace_back(std::move(mend)));
  }
  problems.clear();
  for (auto& [key, problem] : by_key) {
    std::ranges::sort(problem.uses);
    const auto same_line = [](const api::Site& a, const api::Site& b) { return a.file == b.file && a.line == b.line; };
    problem.uses.erase(std::unique(problem.uses.begin(), problem.uses.end(), same_line), problem.uses.end());
    const auto identity = [](const Mend& mend) { return std::tie(mend.use, mend.edits, mend.includes); };
    std::ranges::sort(problem.mends, {}, identity);
    problem.mends.erase(std::ranges::unique(problem.mends, {}, identity).begin(), problem.mends.end());
    problems.push_back(std::move(problem));
  }
  return problems;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  return std::to_array<std::string_view>({"holds", "at-risk", "unknown", "breaks"})
      .at(static_cast<std::size_t>(verdict));
}

Verdict Problem::verdict() const {
  if (finding.severity == rules::Severity::Error) return Verdict::Breaks;
  return is_a_risk(finding) ? Verdict::AtRisk : Verdict::Holds;
}

void Branches::add(const api::Branch& branch) {
  api::Branch& known = m_all.try_emplace(branch.at, branch).first->second;
  known.is_taken = known.is_taken || branch.is_taken;
}

void Branches::add(const Branches& others) {
  for (const auto& [place, branch] : others.m_all) add(branch);
}

std::vector<api::Branch> Branches::inactive() const {
  std::vector<api::Branch> skipped;
  for (const auto& [place, branch] : m_all) {
    if (!branch.is_taken) skipped.push_back(branch);
  }
  return skipped;
}

bool Branches::is_taken(const api::Site& place) const { return m_all.contains(place) && m_all.at(place).is_taken; }

Problem& Outcome::add(std::string entity, rules::Finding finding, api::Site use, rules::Effect effect) {
  return problems.emplace_back(Problem{
      .entity = std::move(entity), .finding = with_effect(std::move(finding), effect), .uses = {std::move(use)}});
}

Problem& Outcome::add(std::string entity, const rules::Change& change, api::Site use, rules::Effect effect) {
  return add(std::move(entity), rules::judge_for_audit({change}).at(0), std::move(use), effect);
}

Problem& Outcome::add(std::string entity, const rules::Change& change, api::Site use) {
  rules::Finding finding = rules::judge_for_audit({change}).at(0);
  const rules::Effect effect = finding.severity == rules::Severity::Error ? rules::Effect::Fails : rules::Effect::Runs;
  return add(std::move(entity), std::move(finding), std::move(use), effect);
}

void Check::record(const std::string& release, Input* input, Outcome more) {
  if (input != nullptr) input->judged_on.insert(release);
  for (Problem& problem : more.problems) {
    if (!problem.is_old && is_older(*this, release, from))
      problem.finding = seen_going_back(std::move(problem.finding), problem.entity, from);
    problem.finding = about(std::move(problem.finding), problem.entity);
    outcome.problems.emplace_back(std::move(problem)).release = release;
  }
  for (Unchecked& part : more.unchecked) outcome.unchecked.emplace_back(std::move(part)).release = release;
  std::ranges::move(more.ignored, std::back_inserter(outcome.ignored));
  outcome.limits.merge(more.limits);
  for (const auto part : {&Configuration::databases, &Configuration::assumed, &Configuration::assumed_for_cuda,
                          &Configuration::captured_for, &Configuration::to_learn, &Configuration::toolkits})
    (outcome.configuration.*part).merge(more.configuration.*part);
  outcome.branches.add(more.branches);
  outcome.evidence.add(std::move(more.evidence));
  for (Departure& departure : more.departures) outcome.departures.emplace_back(std::move(departure)).release = release;
  outcome.oldest_abi = std::max(outcome.oldest_abi, more.oldest_abi);
}

std::optional<Version> Check::version_of(const std::string& release) const {
  const auto found = std::ranges::find_if(builds, [&](const auto& each) { return each.first == release; });
  return Version::parse(found != builds.end() ? found->second.version : release);
}

Verdict Check::verdict_on(const std::string& release) const {
  const bool is_whole =
      std::ranges::count(outcome.unchecked, release, &Unchecked::release) == 0 && outcome.departures.empty() &&
      std::ranges::all_of(inputs, [&](const Input& input) { return input.judged_on.contains(release); });
  Verdict worst = is_whole ? Verdict::Holds : Verdict::Unknown;
  for (const Problem& problem : outcome.problems) {
    if (problem.release == release) worst = std::max(worst, problem.verdict());
  }
  return worst;
}

Check in_order(Check check) {
  for (Input& input : check.inputs) {
    for (const std::string& release : check.releases) {
      if (input.judged_on.contains(release)) continue;
      check.record(release, &input,
                   {.unchecked = {{input.path, "Tora did not look at it.", "Report this as a fault in Tora."}}});
    }
    shorten(input.path);
  }
  for (project::Package& package : check.packages) {
    for (const std::string& file : std::exchange(package.binaries, {})) package.binaries.insert(from_here(file));
  }
  shorten(check.outcome.unchecked);
  shorten(check.outcome.ignored);
  if (check.repair) {
    shorten(check.repair->edits);
    shorten(check.repair->diff);
  }
  check.inactive = check.outcome.branches.inactive();
  for (api::Branch& branch : check.inactive) shorten(branch.at.file);
  sort_and_join(check.outcome.unchecked);
  sort_and_join(check.outcome.ignored);
  std::vector<Problem>& problems = check.outcome.problems = joined(std::move(check.outcome.problems));
  std::map<std::string, std::optional<Version>> versions;
  for (const std::string& release : check.releases) versions[release] = check.version_of(release);
  std::ranges::stable_sort(problems, {}, [&](const Problem& problem) { return versions.at(problem.release); });
  NameSet passing;
  std::ranges::copy_if(check.releases, std::inserter(passing, passing.end()),
                       [&](const std::string& release) { return check.verdict_on(release) <= Verdict::AtRisk; });
  std::map<std::pair<std::string, const rules::Rule*>, std::string> first;
  for (Problem& problem : problems) {
    if (is_of_the_stable_abi(problem.finding.change)) continue;
    const auto works_before = [&](const std::string& other) {
      return versions.at(other) && versions.at(other) < versions.at(problem.release) && passing.contains(other);
    };
    const bool is_new = !problem.is_old || (check.from.empty() && problem.verdict() == Verdict::Breaks &&
                                            std::ranges::any_of(check.releases, works_before));
    // Going back, a release lacks something, and did nothing first.
    if (is_new && (check.from.empty() || versions.at(problem.release) > check.version_of(check.from)))
      problem.since = first.try_emplace({problem.entity, problem.finding.rule}, problem.release).first->second;
  }
  std::ranges::stable_sort(problems, std::greater(), [](const Problem& problem) {
    return std::tuple(problem.verdict(), problem.finding.severity, problem.entity == drift::whole_release);
  });
  return check;
}

rules::Subjects subjects_of(const Check& check) {
  rules::Subjects subjects;
  Fingerprints fingerprints;
  for (const Problem& problem : check.outcome.problems) {
    for (const api::Site& use : problem.uses)
      subjects.push_back({problem.entity, &problem.finding, name_of(use, problem, fingerprints)});
  }
  return subjects;
}

Check through(const rules::Gate& gate, Check check) {
  Fingerprints fingerprints;
  for (Problem& whole : std::exchange(check.outcome.problems, {})) {
    // A waiver may cover some of its uses and not the others.
    std::map<std::optional<std::string>, Problem> by_waiver;
    std::map<api::Site, std::vector<Mend>> mends_by_line;
    for (Mend& mend : std::exchange(whole.mends, {})) {
      const api::Site line{mend.use.file, mend.use.line};
      mends_by_line[line].push_back(std::move(mend));
    }
    for (const api::Site& use : std::exchange(whole.uses, {})) {
      const rules::Finding finding = gate.pass(whole.entity, whole.finding, name_of(use, whole, fingerprints));
      Problem& part = by_waiver.try_emplace(finding.waiver, whole).first->second;
      part.finding = finding;
      part.uses.push_back(use);
      std::ranges::copy(mends_by_line[{use.file, use.line}], std::back_inserter(part.mends));
    }
    for (auto& [waiver, part] : by_waiver) check.outcome.problems.push_back(std::move(part));
  }
  std::ranges::stable_partition(check.outcome.problems, [](const Problem& problem) { return !problem.finding.waiver; });
  check.remarks = gate.remarks(subjects_of(check));
  return check;
}

}  // namespace tora::check
