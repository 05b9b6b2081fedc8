#include "tora/drift/gate.hpp"

namespace tora::drift {

std::vector<Subject> subjects_of(verify::Audit& audit) {
  std::vector<Subject> subjects;
  for (verify::Operation& operation : audit.operations) {
    if (!operation.selection.selected) continue;
    for (verify::Finding& finding : operation.verdict.findings) subjects.push_back({operation.entry.name, &finding});
  }
  return subjects;
}

std::vector<Subject> subjects_of(Diff& diff) {
  std::vector<Subject> subjects;
  for (Change& change : diff.changes) {
    for (verify::Finding& finding : change.findings) subjects.push_back({change.name, &finding});
  }
  for (verify::Remark& remark : diff.remarks) subjects.push_back({remark.name, &remark.finding});
  return subjects;
}

bool mark_failures(const std::vector<Subject>& subjects, const Threshold& threshold) {
  bool failed = false;
  for (const auto& [operation, finding] : subjects) {
    const bool reaches = (threshold.severity && finding->severity >= *threshold.severity) ||
                         (finding->breaks & threshold.audiences) != 0;
    finding->fails = reaches && !finding->waiver;
    failed = failed || finding->fails;
  }
  return failed;
}

}  // namespace tora::drift
