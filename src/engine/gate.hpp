#pragma once

#include "run.hpp"
#include "tora/rules/gate.hpp"

namespace tora::engine {

/// Reads and writes the waivers' files, and applies `--fail-on`. A command makes it first, so that a fault in those
/// files is reported before the slow work.
class GateFiles {
 public:
  GateFiles(Run& run, const GateOptions& options);

  /// An audit, a diff or a check with its findings waived or failing. If a baseline is asked for, this writes it first.
  template <class Outcome>
  Outcome apply(Outcome outcome) const {
    const rules::Gate gate = gate_for(subjects_of(outcome));
    return through(gate, std::move(outcome));
  }

 private:
  rules::Gate gate_for(const rules::Subjects& subjects) const;

  Run& m_run;
  std::vector<std::string> m_levels;
  std::string m_in_force;  ///< The file of `--waivers`, if any.
  std::string m_baseline;  ///< The file to write, if any.
  rules::Waivers m_waivers;
  std::vector<rules::Waiver> m_of_flags;
};

}  // namespace tora::engine
