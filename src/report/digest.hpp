#pragma once

#include <string>
#include <vector>

#include "model.hpp"

namespace tora::report {

/// Findings that a reader should take as one.
struct Group {
  const rules::Finding* sample;
  std::vector<const Row*> rows;
  std::string headline() const;  ///< "116 operations"
};

/// The selected rows' findings, the most severe first: those with a shared cause in groups, and the rest by row.
struct Digest {
  std::vector<std::pair<const Row*, std::vector<const rules::Finding*>>> singles;
  std::vector<Group> groups;
};

Digest digest_of(const Model& model, bool grouped);

}  // namespace tora::report
