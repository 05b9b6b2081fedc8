#pragma once

#include <string>
#include <vector>

#include "commands.hpp"
#include "tora/drift/gate.hpp"

namespace tora::cli {

/// `--fail-on` and the waivers.
struct GateOptions {
  std::string waivers;
  std::vector<std::string> write_waivers;  ///< Empty text where the option has no value.
  std::vector<std::string> fail_on;

  void add_to(CLI::App& command, const std::vector<std::string>& levels, const std::string& default_level);
};

/// Decides whether a command fails. Make it first, so that a fault in the waivers is reported before the slow work.
class Gate {
 public:
  explicit Gate(const GateOptions& options);

  /// Writes the baseline if one is asked for, applies the waivers, adds remarks on them, and says whether a finding
  /// fails.
  bool fails(const std::vector<drift::Subject>& subjects, std::vector<verify::Remark>& remarks) const;

 private:
  drift::Threshold m_threshold;
  std::string m_in_force;  ///< The file of `--waivers`, if any.
  std::string m_baseline;  ///< The file to write, if any.
  drift::Waivers m_waivers;
};

}  // namespace tora::cli
