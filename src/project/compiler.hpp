#pragma once

#include <optional>
#include <string>

#include "tora/project/command.hpp"

namespace tora::project {

/// The compiler that a command's word names, as run in `folder`. Nothing if the word names none that Tora knows.
std::optional<Compiler> compiler_named(const std::string& word, const Path& folder);

/// The compiler that `CXX` names, else `c++`, else Clang if the machine has neither.
Compiler usual_compiler();

}  // namespace tora::project
