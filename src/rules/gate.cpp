#include "tora/rules/gate.hpp"

#include <algorithm>
#include <set>

namespace tora::rules {
namespace {

bool reaches(const Finding& finding, std::string_view level) {
  if (level == "any") return true;
  // What is deprecated still matches its schema.
  if (finding.rule->id == "deprecated") return level == "deprecated";
  if (level == "drifted" || level == "at-risk") return finding.severity >= Severity::Warning;
  if (level == "mismatch" || level == "breaking" || level == "breaks") return finding.severity == Severity::Error;
  return finding.breaks_for(level);
}

}  // namespace

bool any_fails(const Subjects& subjects) {
  return std::ranges::any_of(subjects, [](const Subject& subject) { return subject.finding->fails; });
}

Finding Gate::pass(std::string_view operation, Finding finding, const std::string& use) const {
  for (const Waiver* waiver : m_waivers.covering({operation, &finding, use})) {
    if (!finding.waiver && !has_expired(*waiver)) finding.waiver = waiver->reason;
  }
  finding.fails = !finding.waiver &&
                  std::ranges::any_of(m_levels, [&](const std::string& level) { return reaches(finding, level); });
  return finding;
}

std::vector<Remark> Gate::remarks(const Subjects& subjects) const {
  std::set<const Waiver*> used;
  for (const Subject& subject : subjects) {
    for (const Waiver* waiver : m_waivers.covering(subject)) used.insert(waiver);
  }
  std::vector<Remark> all;
  for (const Waiver& waiver : m_waivers.entries()) {
    if (used.contains(&waiver) && !has_expired(waiver)) continue;
    const std::string_view rule = waiver.rule != nullptr ? waiver.rule->id : "";
    Change change{.what = WaiverUnused{rule}, .at = waiver.at};
    if (used.contains(&waiver)) change.what = WaiverExpired{rule, waiver.expires.value()};
    for (Finding& finding : judge_for_audit({change})) all.push_back({waiver.name(), std::move(finding)});
  }
  return all;
}

}  // namespace tora::rules
