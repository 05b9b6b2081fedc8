#pragma once

#include <optional>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::install {

/// Those whose name has this prefix, in order. None if `folder` cannot be read.
std::vector<Path> subfolders(const Path& folder, std::string_view prefix = "");

/// The folder that has ATen/Functions.h, in any of the layouts that `inspect` takes.
std::optional<Path> find_include(const Path& folder);

}  // namespace tora::install
