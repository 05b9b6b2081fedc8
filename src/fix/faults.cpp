#include "faults.hpp"

#include <algorithm>

namespace tora::fix {
namespace {

/// An error or a finding, at a line of the original files.
struct Complaint {
  std::string release;
  api::Site line;
  std::string kind;
  bool is_a_risk = false;
  std::string text;
  api::Site spelled_on;
  std::shared_ptr<const NameSet> files;  ///< Those that may be to blame. Null for all.
};

std::vector<Complaint> complaints_of(const Attempt& attempt) {
  const check::Outcome& outcome = attempt.found.outcome;
  const Draft& draft = attempt.draft;
  std::vector<Complaint> all;
  for (const check::CompileError& error : outcome.evidence.errors) {
    const bool is_spelled_by_user = Path(error.spelled_at.file).is_absolute() && is_file(error.spelled_at.file);
    all.push_back({error.release, draft.original_line(error.at), error.kind, false, error.text,
                   is_spelled_by_user ? draft.original_line(error.spelled_at) : api::Site(), error.files});
  }
  for (const check::Problem& problem : outcome.problems) {
    const bool is_a_risk = problem.verdict() == check::Verdict::AtRisk;
    for (const api::Site& use : problem.uses) {
      if (problem.verdict() != check::Verdict::Holds && use.column != 0)
        all.push_back({problem.release, draft.original_line(use), "", is_a_risk, problem.finding.fact});
    }
  }
  for (const std::string& file : outcome.evidence.unparsed)
    all.push_back({"", {file}, "", false, "a source that reads it can no longer be checked"});
  return all;
}

template <class Predicate>
std::vector<MendKey> mends_where(const Attempt& attempt, Predicate holds) {
  std::vector<MendKey> keys;
  for (const auto& [key, applied] : attempt.applied) {
    if (holds(key, applied)) keys.push_back(key);
  }
  return keys;
}

}  // namespace

std::vector<Fault> faults_of(const Attempt& attempt, const Attempt& start) {
  if (attempt.applied.empty()) return {};
  std::map<std::tuple<std::string, api::Site, bool>, NameSet> known;
  for (const Complaint& old : complaints_of(start)) known[{old.release, old.line, old.is_a_risk}].insert(old.kind);

  std::vector<Fault> faults;
  for (const Complaint& complaint : complaints_of(attempt)) {
    const auto before = known.find({complaint.release, complaint.line, complaint.is_a_risk});
    const bool is_old = before != known.end() && (complaint.kind.empty() || before->second.contains(complaint.kind));
    Fault fault{complaint.release, complaint.line, complaint.text, {}, is_old};
    // Clang does not look closely at the rest of a line that has an error, so no edit there is proven.
    if (!is_old || !complaint.kind.empty()) {
      fault.suspects = mends_where(attempt, [&](const MendKey&, const Applied& applied) {
        return applied.lines.contains(complaint.line) || applied.lines.contains(complaint.spelled_on) ||
               (!is_old && applied.uses.contains(complaint.line));
      });
    }
    // A line that failed before, and that no edit is for, may fail in other words.
    if (fault.suspects.empty() && before != known.end()) continue;
    if (fault.suspects.empty() && complaint.files)
      fault.suspects =
          mends_where(attempt, [&](const MendKey& key, const Applied&) { return complaint.files->contains(key.file); });
    if (fault.suspects.empty())
      fault.suspects = mends_where(attempt, [](const MendKey&, const Applied&) { return true; });
    faults.push_back(std::move(fault));
  }
  return faults;
}

}  // namespace tora::fix
