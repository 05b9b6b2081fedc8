#pragma once

#include "survey.hpp"

// Which configuration of the user's code was checked, and which code that leaves out.
namespace tora::check {

/// The command that writes the real flags of a source into a database. Empty unless they were assumed beside a build
/// script. `release` is one to build on.
std::string command_to_learn(const Source& source, const ReleaseFacts& release);

/// Adds where the flags of the passes are from and the branches of the user's own files. Code is unchecked if it is
/// hidden by a macro that a build script may define.
void account_for_configuration(const std::vector<const Pass*>& passes, const ReleaseFacts& release, Outcome& outcome);

}  // namespace tora::check
