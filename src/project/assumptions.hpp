#pragma once

#include "tora/project/project.hpp"

// What Tora makes of source that no database lists.
namespace tora::project {

/// A command with the machine's compiler and the flags that PyTorch's builder supplies. Without a setup.py, the
/// standard is C++20.
Command assumed_command(const Path& file, Language language, Provenance provenance);

/// A command for `file` with the flags of the nearest of `commands` for its language, or else an assumed one.
Command command_like(const std::vector<Command>& commands, const Path& file, Language language,
                     const Provenance& provenance);

/// The setup.py or CMakeLists.txt that builds a folder's source, where `outer` builds its parent's. Empty for none.
Path build_script_in(const Path& folder, const Path& outer);

/// The folder of the build script that builds a folder from further out, within its repository or else one level up.
/// Empty if there is none.
Path project_around(const Path& folder);

/// Revises the assumed commands once all folders are read, since a setup.py may build source that is not under it. One
/// is dropped if a database has its file, and otherwise gets the nearest of `scripts` if it has no build script.
void assume_anew(Project& project, const std::vector<Path>& scripts);

/// Takes out the files in copies of other projects that have no word of libtorch, and include no file that has one.
std::vector<Path> take_unrelated_copies(Project& project);

}  // namespace tora::project
