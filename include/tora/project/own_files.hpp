#pragma once

#include <string>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::project {

/// Which files the user has put into Tora's hands. All paths are real ones.
struct OwnFiles {
  std::vector<Path> named;  ///< Files and folders. A database stands for its sources, and for their project's folder.
  std::vector<Path> excluded;

  /// Why a file must not be edited, as a sentence. Empty if it may be.
  std::string reason_to_leave(const Path& file) const;
};

}  // namespace tora::project
