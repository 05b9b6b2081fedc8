#pragma once

#include "tora/project/command.hpp"

// What Tora makes of source that no database lists.
namespace tora::project {

/// With the machine's compiler, and what PyTorch's builder supplies. Without a setup.py, the standard is C++20.
Command assumed_command(const Path& file, Language language, Provenance provenance);

/// With the flags of the nearest of `commands` for its language, if there is one.
Command command_like(const std::vector<Command>& commands, const Path& file, Language language,
                     const Provenance& provenance);

/// The one that builds the source in a folder, given that of the folder around it. Empty if there is none.
Path build_script_in(const Path& folder, const Path& outer);

/// Whether a file is in a copy of another project below `root`, and has no word that libtorch's code would have.
bool is_foreign_and_unrelated(const Path& file, const Path& root);

}  // namespace tora::project
