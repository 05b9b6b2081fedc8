#pragma once

#include "inputs.hpp"

namespace tora::engine {

/// Releases or schema files, read side by side, each under a label of its own.
std::vector<drift::Side> load_sides(Run& run, const std::vector<std::string>& locations,
                                    const ComparisonOptions& options);

}  // namespace tora::engine
