#pragma once

#include "tora/project/project.hpp"

// Adding binaries, and the archives that hold them, to a project.
namespace tora::project {

/// How much of a file's start is read to tell its kind.
inline constexpr std::size_t telling_bytes = 4096;

/// Whether the user named a file, or only the folder or the archive that has it.
enum class Origin : std::uint8_t { Named, Found };

using IsExcluded = std::function<bool(const Path&)>;

/// Returns whether the file is a binary or an archive, or is named like one. `start` has its telling bytes. One that is
/// damaged is unchecked if it was found, and throws if it was named.
bool add_if_compiled(const Path& file, std::string_view start, Origin origin, const IsExcluded& is_excluded,
                     Project& project);

/// Adds the libraries that use libtorch and that the project's binaries load from beside themselves.
void add_companions(const IsExcluded& is_excluded, Project& project);

}  // namespace tora::project
