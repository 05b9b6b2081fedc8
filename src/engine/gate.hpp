#pragma once

#include <string>
#include <vector>

#include "run.hpp"
#include "tora/drift/gate.hpp"

namespace tora::engine {

/// Decides whether a command fails. Make it first, so that a fault in the waivers is reported before the slow work.
class Gate {
 public:
  Gate(Run& run, const GateOptions& options);

  /// Writes the baseline if one is asked for, applies the waivers, adds remarks on them, and says whether a finding
  /// fails.
  bool fails(const std::vector<drift::Subject>& subjects, std::vector<verify::Remark>& remarks) const;

 private:
  Run& m_run;
  drift::Threshold m_threshold;
  std::string m_in_force;  ///< The file of `--waivers`, if any.
  std::string m_baseline;  ///< The file to write, if any.
  drift::Waivers m_waivers;
};

}  // namespace tora::engine
