#include "faults.hpp"

#include <algorithm>

namespace tora::fix {
namespace {

/// An error or a finding, at a line of the original files.
struct Complaint {
  enum class Sort : std::uint8_t { CompileError, Break, Risk };

  Sort sort = Sort::Break;
  std::string release;
  api::Site line;
  std::string text;
  // Of a compile error.
  std::string kind;
  api::Site spelled_on;
  std::shared_ptr<const NameSet> files;

  auto place() const { return std::tuple(release, line, sort == Sort::Risk); }
};

std::vector<Complaint> complaints_of(const Attempt& attempt) {
  using enum Complaint::Sort;
  const check::Outcome& outcome = attempt.found.outcome;
  const Draft& draft = attempt.draft;
  std::vector<Complaint> all;
  for (const check::CompileError& error : outcome.evidence.errors) {
    const bool is_spelled_by_user = Path(error.spelled_at.file).is_absolute() && is_file(error.spelled_at.file);
    all.push_back({CompileError, error.release, draft.original_line(error.at), error.text, error.kind,
                   is_spelled_by_user ? draft.original_line(error.spelled_at) : api::Site(), error.files});
  }
  for (const check::Problem& problem : outcome.problems) {
    for (const api::Site& use : problem.uses) {
      if (problem.verdict() == check::Verdict::Holds || use.column == 0) continue;
      all.push_back({problem.verdict() == check::Verdict::AtRisk ? Risk : Break, problem.release,
                     draft.original_line(use), problem.finding.fact});
    }
  }
  for (const std::string& file : outcome.evidence.unparsed)
    all.push_back({Break, "", {file}, "a source that reads it can no longer be checked"});
  return all;
}

class FaultFinder {
 public:
  FaultFinder(const Attempt& attempt, const Attempt& start) : m_attempt(attempt), m_start(start) {}

  std::vector<Fault> find() {
    for (const Complaint& old : complaints_of(m_start)) m_known[old.place()].insert(old.kind);
    for (const Complaint& complaint : complaints_of(m_attempt)) judge(complaint);
    find_captured_names();
    find_effects_of_headers();
    for (const auto& [release, functions] : m_start.found.outcome.evidence.own_functions)
      find_split_functions(release, functions);
    std::erase_if(m_faults, [](const Fault& fault) { return fault.suspects.empty(); });
    return std::move(m_faults);
  }

 private:
  template <class Predicate>
  std::vector<MendKey> mends_where(Predicate holds) const {
    std::vector<MendKey> keys;
    for (const auto& [key, applied] : m_attempt.applied) {
      if (holds(key, applied)) keys.push_back(key);
    }
    return keys;
  }

  void judge(const Complaint& complaint) {
    const auto before = m_known.find(complaint.place());
    const bool did_fail = before != m_known.end();
    if (did_fail && complaint.sort != Complaint::Sort::CompileError) return;
    const bool is_old = did_fail && before->second.contains(complaint.kind);
    // Clang does not look closely at the rest of a line that has an error, so even an old one leaves an edit unproven.
    std::vector<MendKey> suspects = mends_where([&](const MendKey&, const Applied& applied) {
      return applied.lines.contains(complaint.line) || applied.lines.contains(complaint.spelled_on) ||
             (!is_old && applied.uses.contains(complaint.line));
    });
    // A line that failed before, and that no edit is for, may fail in other words.
    if (suspects.empty() && !did_fail) suspects = remote_suspects_of(complaint);
    m_faults.push_back({complaint.release, complaint.line, complaint.text, std::move(suspects), is_old});
  }

  /// For a complaint on a line that no mend touched: the mends in the files that its source reads, or else all.
  std::vector<MendKey> remote_suspects_of(const Complaint& complaint) const {
    const std::vector<MendKey> near = mends_where(
        [&](const MendKey& key, const Applied&) { return complaint.files && complaint.files->contains(key.file); });
    return near.empty() ? mends_where([](const MendKey&, const Applied&) { return true; }) : near;
  }

  /// The user may have a function of the name that an edit wrote.
  void find_captured_names() {
    const Draft& draft = m_attempt.draft;
    for (const auto& [place, names] : m_attempt.found.outcome.evidence.meanings) {
      if (!names.contains("") || !draft.is_written_anew(place)) continue;
      const SourceText& source = draft.text_of(place.file);
      const std::string_view word = source.word(source.first_token_from(source.offset_of(place)));
      const api::Site line = draft.original_line(place);
      const auto wrote_it = [&](const MendKey&, const Applied& applied) {
        return applied.callee == word && applied.lines.contains(line);
      };
      m_faults.push_back({"", line, std::string(word) + " is then a function of your own", mends_where(wrote_it)});
    }
  }

  /// A function's declarations and its definition may each compile with other types, and then do not link.
  void find_split_functions(const std::string& release, const std::map<api::Site, std::string>& before) {
    const auto& all = m_attempt.found.outcome.evidence.own_functions;
    if (!all.contains(release)) return;
    std::map<api::Site, NameSet> now;  // By original line.
    for (const auto& [place, function] : all.at(release)) now[m_attempt.draft.original_line(place)].insert(function);
    std::map<std::string, bool> has_stayed;
    for (const auto& [place, function] : before) {
      const api::Site line = m_start.draft.original_line(place);
      const bool stays = now[line].contains(function);
      if (has_stayed.try_emplace(function, stays).first->second == stays) continue;
      const std::string name(split(function, " ").front());
      m_faults.push_back({release, line, "the declarations of " + name + " then differ", remote_suspects_of({})});
    }
  }

  /// A header may give macros and overloads that the file compiles without, and then does something else.
  void find_effects_of_headers() {
    const std::vector<MendKey> suspects =
        mends_where([](const MendKey&, const Applied& applied) { return applied.is_of_a_header; });
    if (suspects.empty()) return;
    std::set<api::Site> edited;
    for (const auto& [key, applied] : m_attempt.applied) {
      edited.insert(applied.lines.begin(), applied.lines.end());
      edited.insert(applied.uses.begin(), applied.uses.end());
    }
    for (const api::Branch& branch : m_attempt.found.outcome.branches.inactive()) {
      const api::Site line = m_attempt.draft.original_line(branch.at);
      if (m_start.found.outcome.branches.is_taken({branch.at.file, line.line}) && !edited.contains(line))
        m_faults.push_back({"", line, "the code under this condition is then skipped", suspects});
    }
    const auto& old_calls = m_start.found.outcome.evidence.old_calls;
    for (const auto& [place, calls] : m_attempt.found.outcome.evidence.old_calls) {
      const api::Site line = m_attempt.draft.original_line(place);
      const auto before = old_calls.find({place.file, line.line});
      if (before != old_calls.end() && before->second != calls && !edited.contains(line) &&
          !m_attempt.draft.is_written_anew(place))
        m_faults.push_back({m_start.found.from, line, "a call then reaches another function", suspects});
    }
  }

  const Attempt& m_attempt;
  const Attempt& m_start;
  std::map<std::tuple<std::string, api::Site, bool>, NameSet> m_known;  ///< The kinds of error at each place before.
  std::vector<Fault> m_faults;
};

}  // namespace

std::vector<Fault> faults_of(const Attempt& attempt, const Attempt& start) {
  return attempt.applied.empty() ? std::vector<Fault>() : FaultFinder(attempt, start).find();
}

}  // namespace tora::fix
