// Tries all mends at once. Those that a fault is traced to get a guard or are dropped, and the rest are tried again.
#include <fmt/format.h>

#include <algorithm>

#include "faults.hpp"

namespace tora::fix {
namespace {

/// After this many attempts there is no more bisection, and a fault is held against all its suspects.
constexpr std::size_t most_searching_attempts = 40;

std::string reason_from(const Fault& fault, const Draft& draft) {
  const std::size_t line = draft.current_line(fault.line).line;
  return fmt::format("With it, {}{}{} {}: {}.", fault.release.empty() ? "" : "on " + fault.release + ", ",
                     from_here(fault.line.file), line != 0 ? fmt::format(":{}", line) : "",
                     fault.blames_each ? "still fails" : "has a new fault", without_suffix(fault.text, "."));
}

class Prover {
 public:
  Prover(const Checker& check, const Means& means)
      : m_check(check), m_means(means), m_start{Draft(m_originals), with_mends(check({}), means, Draft(m_originals))} {}

  Proof prove() {
    for (;;) {
      Attempt attempt = attempt_with(m_lessons);
      const std::vector<Fault> faults = faults_of(attempt, m_start);
      if (faults.empty()) return proof_of(std::move(attempt));
      for (const auto& [key, own] : blame(faults)) learn(key, attempt.applied.at(key), own);
    }
  }

 private:
  Attempt attempt_with(const Lessons& lessons) {
    ++m_attempts;
    return attempt_from(m_start, lessons, m_check, m_means);
  }

  /// The faults to hold against each mend. Bisection costs attempts, so it is used only if no fault has a clear
  /// culprit.
  std::map<MendKey, std::vector<Fault>> blame(const std::vector<Fault>& faults) {
    std::map<MendKey, std::vector<Fault>> blamed;
    for (const Fault& fault : faults) {
      if (fault.suspects.size() != 1 && !fault.blames_each && m_attempts < most_searching_attempts) continue;
      for (const MendKey& key : fault.suspects) blamed[key].push_back(fault);
    }
    if (!blamed.empty()) return blamed;
    std::ranges::copy_if(faults, std::back_inserter(blamed[culprit_of(faults.front())]),
                         [&](const Fault& other) { return other.line == faults.front().line; });
    return blamed;
  }

  /// Bisects the suspects for the first with which the fault comes.
  MendKey culprit_of(const Fault& fault) {
    const auto is_harmless_up_to = [&](const MendKey& last) {
      Lessons trial = m_lessons;
      for (const MendKey& key : fault.suspects) {
        if (last < key) trial.dropped.insert(key);
      }
      return std::ranges::none_of(faults_of(attempt_with(trial), m_start), std::bind_front(&Fault::is_like, fault));
    };
    return *std::partition_point(fault.suspects.begin(), std::prev(fault.suspects.end()), is_harmless_up_to);
  }

  /// A mend that fails only on releases before those that need it is tried once more under a guard. Any other is
  /// dropped.
  void learn(const MendKey& key, const Applied& applied, const std::vector<Fault>& faults) {
    const auto is_beyond_a_guard = [&](const Fault& fault) {
      const std::optional<Version> release = m_start.found.version_of(fault.release);
      return !release || !applied.since || release->minor() >= applied.since->minor();
    };
    const auto gravest = std::ranges::find_if(faults, is_beyond_a_guard);
    m_reasons[key] = gravest != faults.end() ? *gravest : faults.front();
    if (gravest != faults.end() || !m_lessons.guarded.insert(key).second) m_lessons.dropped.insert(key);
  }

  /// Gives a reason to each mend of this check that the last attempt lacks.
  check::Check with_reasons(check::Check found, const Draft& draft, const Attempt& last) const {
    for (check::Problem& problem : found.outcome.problems) {
      for (check::Mend& mend : problem.mends) {
        const MendKey key = key_of(mend, draft);
        if (mend.withheld.empty() && !last.applied.contains(key) && m_reasons.contains(key))
          mend.withheld = reason_from(m_reasons.at(key), draft);
      }
    }
    return found;
  }

  Proof proof_of(Attempt last) {
    Proof proof{with_reasons(m_start.found, m_start.draft, last),
                with_reasons(std::move(last.found), last.draft, last)};
    add_edits_of(last.draft, proof);
    proof.repair.fixed = last.applied.size();
    note_what_is_left(proof.after, proof.repair);
    return proof;
  }

  const Checker& m_check;
  const Means& m_means;
  Originals m_originals;
  Attempt m_start;
  Lessons m_lessons;
  std::map<MendKey, Fault> m_reasons;  ///< The last that was held against each.
  std::size_t m_attempts = 0;
};

}  // namespace

Proof prove(const Checker& check, const Means& means) { return Prover(check, means).prove(); }

}  // namespace tora::fix
