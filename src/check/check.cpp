#include "tora/check/check.hpp"

#include <algorithm>
#include <array>

namespace tora::check {

std::string_view name_of(Verdict verdict) {
  return std::to_array<std::string_view>({"holds", "at-risk", "unknown", "breaks"})
      .at(static_cast<std::size_t>(verdict));
}

Verdict Problem::verdict() const {
  if (finding.severity == rules::Severity::Error) return Verdict::Breaks;
  return finding.severity == rules::Severity::Note || finding.change.is<rules::Deprecated>() ? Verdict::Holds
                                                                                             : Verdict::AtRisk;
}

Problem& Outcome::add(std::string entity, rules::Finding finding, api::Site use, bool breaks) {
  finding.severity = breaks                                        ? rules::Severity::Error
                     : finding.change.is<rules::LeavesStableAbi>() ? rules::Severity::Note
                                                                   : rules::Severity::Warning;
  finding.breaks.clear();
  return problems.emplace_back(
      Problem{.entity = std::move(entity), .finding = std::move(finding), .uses = {std::move(use)}});
}

Problem& Outcome::add(std::string entity, const rules::Change& change, api::Site use) {
  rules::Finding finding = rules::judge_for_audit({change}).at(0);
  const bool breaks = finding.severity == rules::Severity::Error;
  return add(std::move(entity), std::move(finding), std::move(use), breaks);
}

void Outcome::merge(const std::string& release, Outcome other) {
  const auto key_of = [](const Problem& problem) {
    return std::tuple(problem.entity, problem.symbol, problem.finding.message, problem.finding.severity);
  };
  std::map<std::invoke_result_t<decltype(key_of), Problem>, Problem> joined;
  for (Problem& problem : other.problems) {
    const std::vector<api::Site> uses = std::exchange(problem.uses, {});
    Problem& first = joined.try_emplace(key_of(problem), problem).first->second;
    first.uses.insert(first.uses.end(), uses.begin(), uses.end());
  }
  for (auto& [key, problem] : joined) {
    std::ranges::sort(problem.uses);
    const auto same_line = [](const api::Site& a, const api::Site& b) { return a.file == b.file && a.line == b.line; };
    problem.uses.erase(std::unique(problem.uses.begin(), problem.uses.end(), same_line), problem.uses.end());
    problem.release = release;
    problems.push_back(std::move(problem));
  }
  for (Unchecked& input : other.unchecked)
    unchecked.push_back({std::move(input.file), std::move(input.reason), release});
}

Verdict Check::verdict_on(const std::string& release) const {
  Verdict worst =
      std::ranges::count(outcome.unchecked, release, &Unchecked::release) != 0 ? Verdict::Unknown : Verdict::Holds;
  for (const Problem& problem : outcome.problems) {
    if (problem.release == release) worst = std::max(worst, problem.verdict());
  }
  return worst;
}

Check in_order(Check check) {
  std::vector<Problem>& problems = check.outcome.problems;
  std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return version_numbers(problem.release); });
  std::map<std::pair<std::string, const rules::Rule*>, std::string> first;
  for (Problem& problem : problems) {
    // Going back, a release lacks something, and did nothing first.
    if (version_numbers(problem.release) > version_numbers(check.from))
      problem.since = first.try_emplace({problem.entity, problem.finding.rule}, problem.release).first->second;
  }
  std::ranges::stable_sort(problems, std::greater(), [](const Problem& problem) {
    return std::tuple(problem.verdict(), problem.finding.severity, problem.finding.change.is<rules::StandardRefused>());
  });
  return check;
}

rules::Subjects subjects_of(const Check& check) {
  rules::Subjects subjects;
  for (const Problem& problem : check.outcome.problems) subjects.push_back({problem.entity, &problem.finding});
  return subjects;
}

Check through(const rules::Gate& gate, Check check) {
  for (Problem& problem : check.outcome.problems)
    problem.finding = gate.pass(problem.entity, std::move(problem.finding));
  std::ranges::stable_partition(check.outcome.problems, [](const Problem& problem) { return !problem.finding.waiver; });
  check.remarks = gate.remarks(subjects_of(check));
  return check;
}

}  // namespace tora::check
