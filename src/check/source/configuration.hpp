#pragma once

#include "survey.hpp"

// Which configuration of the user's code was checked, and which code that leaves out.
namespace tora::check {

/// Names the commands that write real flags into a database.
class FlagHints {
 public:
  FlagHints(const ReleaseFacts& release, install::Dependencies& dependencies)
      : m_release(release), m_dependencies(dependencies) {}

  /// Empty unless the source's flags were assumed beside a build script.
  std::string command_for(const Source& source) const;

 private:
  const ReleaseFacts& m_release;
  install::Dependencies& m_dependencies;
  mutable Path m_cmake_package;
};

/// The remedy for what assumed flags leave in doubt. `command` is from `FlagHints`.
inline std::string learn_the_flags(const std::string& command) {
  return "Learn the real flags, then check again: " + command;
}

/// Whether an error is written in code that would be skipped if a build script defined a macro.
bool may_be_configured_away(const Pass& pass, const api::Diagnostic& error);

/// Adds where the flags of the passes are from and the branches of the user's own files. Code is unchecked if it is
/// hidden by a macro that a build script may define.
void account_for_configuration(const std::vector<const Pass*>& passes, const FlagHints& hints, Outcome& outcome);

}  // namespace tora::check
