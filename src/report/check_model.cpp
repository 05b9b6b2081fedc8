#include <fmt/format.h>

#include <algorithm>

#include "check.hpp"
#include "claims.hpp"
#include "digest.hpp"

namespace tora::report {
namespace {

using check::Problem;

/// `problems` are those of one name at the same places, the gravest first. A finding stands once for all its releases.
Row row_of(const std::vector<const Problem*>& problems, const Project& project) {
  const Problem& first = *problems.front();
  Row row{.name = first.entity,
          .status = std::string(name_of(first.verdict())),
          .leads = first.entity == drift::whole_release && first.verdict() == check::Verdict::Breaks,
          .kind = "use"};
  for (const api::Site& use : first.uses) row.uses.push_back(use_at(use, project));
  if (!first.symbol.empty()) row.facts.emplace_back("symbol", first.symbol);
  std::map<std::string, std::vector<std::string>> releases;
  for (const Problem* problem : problems) {
    std::vector<std::string>& on = releases[problem->finding.message];
    if (on.empty()) {
      row.findings.push_back(problem->finding);
      row.mends.push_back(problem->mends);
    }
    on.push_back(problem->release);
  }
  for (rules::Finding& finding : row.findings) {
    if (finding.cause == finding.message) finding.cause.clear();
    finding.message = fmt::format("On {}: {}", join(releases.at(finding.message), ", "), finding.message);
  }
  return row;
}

Row row_of(const check::Unchecked& input, const check::Check& found) {
  const rules::Change change{rules::NotChecked{fmt::format("On {}: {}", input.release, input.reason), input.remedy}};
  Row row{.name = input.file,
          .status = "unknown",
          .category = input.release,
          .findings = rules::judge_for_audit({change}),
          .kind = "use",
          .uses = {{{input.file}}}};
  row.findings.at(0).fails = found.fails_unchecked;
  return row;
}

}  // namespace

Model check_model(const check::Check& found, const Project& project) {
  Model model{"check", check_title(found), {}, "was", "is"};
  for (const std::string& release : found.releases) model.facts.emplace_back(release, verdict_text(found, release));
  std::ranges::move(claim_facts(found), std::back_inserter(model.facts));
  std::ranges::move(closing_facts(found, {.verbose = true}), std::back_inserter(model.facts));
  std::map<std::tuple<std::string, std::string, std::vector<api::Site>>, std::vector<const Problem*>> by_name;
  for (const Problem& problem : found.outcome.problems)
    by_name[{problem.entity, problem.symbol, problem.uses}].push_back(&problem);
  for (const auto& [name, problems] : by_name) model.rows.push_back(row_of(problems, project));
  for (const check::Unchecked& input : found.outcome.unchecked) model.rows.push_back(row_of(input, found));
  for (const rules::Remark& remark : found.remarks)
    model.rows.push_back({.name = remark.name, .status = "warning", .findings = {remark.finding}});
  return in_order(std::move(model));
}

}  // namespace tora::report
