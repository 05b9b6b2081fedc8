#pragma once

#include "tora/support/json.hpp"

namespace tora::project {

/// What a compile database would have for a build.ninja. None unless PyTorch's builder wrote it.
std::vector<ParsedJson> entries_in_ninja(const TextFile& file);

}  // namespace tora::project
