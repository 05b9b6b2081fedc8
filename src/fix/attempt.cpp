#include "attempt.hpp"

#include <algorithm>

#include "directives.hpp"

namespace tora::fix {
namespace {

/// Recipes that undo each other would go on for ever.
constexpr int most_passes = 8;

/// The mends of one key, which several uses and releases may call for.
struct Candidate {
  std::vector<Edit> edits;
  std::set<Edit> includes;
  std::string header;  ///< As in `Mend`.
  Applied applied;
};

using Candidates = std::map<MendKey, Candidate>;

Candidates candidates_of(const Attempt& attempt, const Lessons& lessons) {
  const Draft& draft = attempt.draft;
  Candidates candidates;
  std::set<MendKey> withheld;
  for (const check::Problem& problem : attempt.found.outcome.problems) {
    for (const check::Mend& mend : problem.mends) {
      const MendKey key = key_of(mend, draft);
      if (!mend.withheld.empty() || lessons.dropped.contains(key)) withheld.insert(key);
      Candidate& candidate = candidates[key];
      candidate.edits = mend.edits;
      candidate.includes.insert(mend.includes.begin(), mend.includes.end());
      if (!mend.header.empty()) candidate.header = mend.header;
      Applied& applied = candidate.applied;
      applied.callee = mend.callee;
      applied.is_of_a_header = mend.is_of_a_header;
      applied.uses.insert(draft.original_line(mend.use));
      if (mend.edits.empty()) applied.lines.insert(draft.original_line(mend.use));
      for (const Edit& edit : mend.edits) applied.lines.insert(draft.original_line(edit.file, edit.offset));
      const std::optional<Version> release = attempt.found.version_of(problem.release);
      if (problem.verdict() == check::Verdict::Breaks && (!applied.since || release < applied.since))
        applied.since = release;
    }
  }
  for (const MendKey& key : withheld) candidates.erase(key);
  return candidates;
}

/// The stretches of text that mends have claimed.
class Claims {
 public:
  /// Fails if it overlaps another, or starts where another does.
  bool claim(std::span<const Edit> edits) {
    const Edit whole{edits.front().file, edits.front().offset, edits.back().end() - edits.front().offset};
    const auto meets_it = [&](const Edit& other) {
      return other.file == whole.file &&
             (other.offset == whole.offset || (other.offset < whole.end() && whole.offset < other.end()));
    };
    const auto next = m_claimed.lower_bound(whole);
    if ((next != m_claimed.end() && meets_it(*next)) || (next != m_claimed.begin() && meets_it(*std::prev(next))))
      return false;
    m_claimed.insert(whole);
    return true;
  }

 private:
  std::set<Edit> m_claimed;
};

/// Chooses the edits of one pass.
class Pass {
 public:
  Pass(Attempt& attempt, const Recipes& recipes) : m_attempt(attempt), m_recipes(recipes) {}

  void add_plain(const MendKey& key, const Candidate& candidate) {
    if (!candidate.edits.empty() && !m_claims.claim(candidate.edits)) return;
    m_edits.insert(candidate.edits.begin(), candidate.edits.end());
    take(key, candidate);
  }

  /// Mends of the same lines and the same release share one guard.
  void add_guarded(const MendKey& key, const Candidate& candidate) {
    if (candidate.edits.empty() || !candidate.applied.since) return;
    const std::optional<Edit> lines = lines_to_guard(candidate.edits, m_attempt.draft.text_of(key.file));
    if (!lines || (!m_guards.contains(*lines) && !m_claims.claim({&*lines, 1}))) return;
    Guard& guard = m_guards.try_emplace(*lines, Guard{*candidate.applied.since}).first->second;
    if (guard.since != candidate.applied.since || !guard.claims.claim(candidate.edits)) return;
    guard.edits.insert(candidate.edits.begin(), candidate.edits.end());
    take(key, candidate);
  }

  std::vector<Edit> finish() {
    for (const auto& [lines, guard] : m_guards) {
      const SourceText& source = m_attempt.draft.text_of(lines.file);
      m_edits.insert(
          guarded(lines, {guard.edits.begin(), guard.edits.end()}, m_recipes.condition_from(guard.since), source));
      if (std::optional<Edit> include =
              include_for(m_recipes.version_header(), Delimiters::Angles, lines.offset, source))
        m_edits.insert(*include);
    }
    return {m_edits.begin(), m_edits.end()};
  }

 private:
  struct Guard {
    Version since;
    std::set<Edit> edits;
    Claims claims;
  };

  void take(const MendKey& key, const Candidate& candidate) {
    m_attempt.applied[key] = candidate.applied;
    // Mends come in the order of the text, so an #include that now names the header is known by then.
    if (candidate.applied.is_of_a_header) m_included.emplace(key.file, candidate.header);
    if (!m_included.contains({key.file, candidate.header}))
      m_edits.insert(candidate.includes.begin(), candidate.includes.end());
  }

  Attempt& m_attempt;
  const Recipes& m_recipes;
  Claims m_claims;
  std::set<Edit> m_edits;
  std::set<std::pair<std::string, std::string>> m_included;  ///< Files, and the headers that edits made them name.
  std::map<Edit, Guard> m_guards;                            ///< By their lines.
};

}  // namespace

MendKey key_of(const check::Mend& mend, const Draft& draft) {
  const Edit& first = (mend.edits.empty() ? mend.includes : mend.edits).front();
  return {first.file, draft.original_offset(first.file, first.offset), first.text};
}

Attempt attempt_from(Attempt start, const Lessons& lessons, const Checker& check, const Means& means) {
  Attempt attempt = std::move(start);
  for (int passes = 0; passes < most_passes; ++passes) {
    const Candidates candidates = candidates_of(attempt, lessons);
    Pass pass(attempt, means.recipes);
    for (const auto& [key, candidate] : candidates) {
      if (!lessons.guarded.contains(key)) pass.add_plain(key, candidate);
    }
    for (const auto& [key, candidate] : candidates) {
      if (lessons.guarded.contains(key)) pass.add_guarded(key, candidate);
    }
    std::vector<Edit> edits = pass.finish();
    if (edits.empty()) break;
    attempt.draft.apply(std::move(edits));
    attempt.found = with_mends(check(attempt.draft.texts()), means, attempt.draft);
  }
  return attempt;
}

}  // namespace tora::fix
