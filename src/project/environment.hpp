#pragma once

#include "compiled.hpp"

namespace tora::project {

/// The package that the text of a METADATA describes, without its binaries.
Package package_of(std::string_view metadata);

/// Whether it is a virtual or conda environment, or a folder of installed packages.
bool is_environment(const Path& folder);

/// Adds the libraries there that use libtorch, and those that they load, each under its package.
void add_environment(const Path& folder, const IsExcluded& is_excluded, Project& project);

}  // namespace tora::project
