#pragma once

#include "tora/project/project.hpp"

// What Tora makes of source that no database lists.
namespace tora::project {

/// With the machine's compiler, and what PyTorch's builder supplies. Without a setup.py, the standard is C++20.
Command assumed_command(const Path& file, Language language, Provenance provenance);

/// With the flags of the nearest of `commands` for its language, if there is one.
Command command_like(const std::vector<Command>& commands, const Path& file, Language language,
                     const Provenance& provenance);

/// The one that builds the source in a folder, given that of the folder around it. Empty if there is none.
Path build_script_in(const Path& folder, const Path& outer);

/// The folder of the build script that builds a folder from further out, within its repository or else one level up.
/// Empty if there is none.
Path project_around(const Path& folder);

/// A setup.py may build source that is not under it. So an assumed command goes if a database has the file, and
/// otherwise takes the nearest of `scripts` if it has none.
void assume_anew(Project& project, const std::vector<Path>& scripts);

/// Takes out the files in copies of other projects that have no word of libtorch, and include no file that has one.
std::vector<Path> take_unrelated_copies(Project& project);

}  // namespace tora::project
