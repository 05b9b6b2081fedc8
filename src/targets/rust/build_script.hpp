#pragma once

#include "tora/api/release.hpp"
#include "tora/support/files.hpp"

namespace tora::targets::rust {

/// What must change in the build script of the tch-rs in `folder` before it builds with `release`. Where the folder has
/// none, that of tch-rs 0.23.0 is meant.
std::vector<std::string> build_script_warnings(const Path& folder, const api::Release* release, std::size_t shards);

}  // namespace tora::targets::rust
