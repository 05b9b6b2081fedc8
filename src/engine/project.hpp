#pragma once

#include "run.hpp"

namespace tora::engine {

/// The user's side of a report. `first_file` is one of theirs, by which their repository is found, or empty.
report::Project project_of(const Run& run, const catalog::Catalog& catalog, const std::string& first_file = "");

}  // namespace tora::engine
