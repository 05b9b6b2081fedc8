#pragma once

#include <string>
#include <vector>

namespace tora::engine {

/// The rules from which Make or Ninja learns that `depfile` without its ".d" depends on those of `inputs` that exist.
/// Throws for a path that one of the two would misread.
std::string depfile_text(const std::string& depfile, const std::vector<std::string>& inputs);

}  // namespace tora::engine
