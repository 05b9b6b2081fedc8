#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "tora/support/text_file.hpp"
#include "tora/verify/audit.hpp"

namespace tora::drift {

struct Waiver {
  std::string operation;
  verify::Rule rule{};
  std::string reason;
  std::optional<std::chrono::year_month_day> expires;  ///< The last day on which it holds.
  std::size_t line = 0;
};

struct Waivers {
  std::string file;
  std::vector<Waiver> entries;
};

/// A finding that counts toward the exit code, and its operation.
struct Subject {
  std::string_view operation;
  verify::Finding* finding;
};

Waivers parse_waivers(const TextFile& file);

/// Marks the findings that a waiver covers today. Returns remarks on the waivers that are expired or unused.
std::vector<verify::Remark> apply_waivers(const Waivers& waivers, const std::vector<Subject>& subjects,
                                          std::chrono::year_month_day today);

/// `file`, which may be empty, with a waiver appended for each warning and error that has none. The rest stays as it
/// is.
TextFile with_baseline(const TextFile& file, const std::vector<Subject>& subjects);

}  // namespace tora::drift
