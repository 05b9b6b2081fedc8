#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/drift/diff.hpp"

namespace tora::drift {

/// One operator in one release.
struct Moment {
  bool present = false;
  std::optional<Change> change;  ///< Since the release before.

  std::string_view state() const;  ///< `absent`, `present`, `added`, `changed` or `removed`
};

struct Timeline {
  std::string name;
  std::string schema;  ///< The latest.
  std::vector<Moment> moments;
};

struct History {
  std::vector<std::string> releases;
  std::vector<Timeline> operations;  ///< By name.
};

/// `sides` are in the order in which they are to be read, oldest first.
History history(const std::vector<Side>& sides, const Filter& wanted);

}  // namespace tora::drift
