#pragma once

#include <string>
#include <vector>

namespace tora::engine {

/// The rule from which Make or Ninja learns that `target` depends on those of `inputs` that are files.
std::string depfile_text(const std::string& target, const std::vector<std::string>& inputs);

}  // namespace tora::engine
