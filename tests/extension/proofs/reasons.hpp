#pragma once

#include <map>
#include <string>
#include <vector>

#include "table.hpp"

namespace proofs {

/// Why operations did not run on the CPU.
struct Reasons {
  std::map<std::string, std::vector<std::string>> explained;  ///< The operations, by their reason.
  std::vector<std::string> unexplained;
  std::vector<std::string> stale;  ///< The names in the table that are not those of an operation that did not run.
};

/// Takes each reason from `table`, which is read from reasons.txt, or else from the dispatcher.
Reasons find_reasons(const std::vector<std::string>& not_run, const std::vector<TableEntry>& table);

}  // namespace proofs
