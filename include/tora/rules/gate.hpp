#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tora/rules/finding.hpp"
#include "tora/support/text_file.hpp"

// Which findings make a command exit 1.
namespace tora::rules {

struct Waiver {
  std::string operation;
  const Rule* rule = nullptr;
  std::string reason;
  std::optional<std::chrono::year_month_day> expires;  ///< The last day on which it holds.
  std::size_t line = 0;
};

struct Waivers {
  std::string file;
  std::vector<Waiver> entries;
};

Waivers parse_waivers(const TextFile& file);

/// A finding that counts toward the exit code, and its operation.
struct Subject {
  std::string_view operation;
  const Finding* finding;
};

using Subjects = std::vector<Subject>;

bool any_fails(const Subjects& subjects);

/// `file`, which may be empty, with a waiver appended for each warning and error that has none. The rest stays as it
/// is.
TextFile with_baseline(const TextFile& file, const Subjects& subjects);

class Gate {
 public:
  /// Each of `levels` is a word of `--fail-on`: a severity, or an audience.
  Gate(std::vector<std::string> levels, Waivers waivers, std::chrono::year_month_day today);

  /// With the waiver that covers it today, or else with whether it fails.
  Finding pass(std::string_view operation, Finding finding) const;

  /// On the waivers that are expired, or match none of `subjects`.
  std::vector<Remark> remarks(const Subjects& subjects) const;

 private:
  bool has_expired(const Waiver& waiver) const { return waiver.expires && *waiver.expires < m_today; }

  std::vector<std::string> m_levels;
  Waivers m_waivers;
  std::map<std::pair<std::string, const Rule*>, std::size_t> m_positions;  ///< In `m_waivers`.
  std::chrono::year_month_day m_today;
};

}  // namespace tora::rules
