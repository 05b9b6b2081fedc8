#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tora/rules/finding.hpp"
#include "tora/schema/name_pattern.hpp"
#include "tora/support/text_file.hpp"

// The findings that a user has accepted, and their file.
namespace tora::rules {

/// A finding that counts toward the exit code, and its operation.
struct Subject {
  std::string_view operation;
  const Finding* finding;
  std::string use;  ///< For one use in source, what tells that from the others: `ops.cpp#3fa9c1d2`.

  /// The name under which `--write-waivers` waives it: with the use, so that the waiver covers no use added later.
  std::string narrowest_name() const { return std::string(operation) + (use.empty() ? "" : " in " + use); }
};

using Subjects = std::vector<Subject>;

/// One entry of a waivers file, or one `--waive`. It covers the findings that match every field that it has.
struct Waiver {
  std::string operation;
  std::optional<schema::NamePattern> pattern;
  std::string cause;  ///< Consecutive words of a finding's cause.
  const Rule* rule = nullptr;
  std::string reason;
  std::optional<std::chrono::year_month_day> expires;  ///< The last day on which it holds.
  api::Location at;

  /// What a remark calls it.
  std::string name() const;
};

class Waivers {
 public:
  void add(Waiver waiver);
  const std::vector<Waiver>& entries() const { return m_entries; }

  /// The waivers that match the subject, expired ones too. One for its very operation and rule comes first.
  std::vector<const Waiver*> covering(const Subject& subject) const;

 private:
  std::vector<Waiver> m_entries;
  std::map<std::pair<std::string, const Rule*>, std::size_t> m_exact;  ///< Positions in `m_entries`.
  std::vector<std::pair<std::size_t, std::string>> m_broad;            ///< The others', with the words of each cause.
};

Waivers parse_waivers(const TextFile& file);

/// The waiver of `--waive`.
Waiver waiver_of_cause(const std::string& cause);

/// `file`, which may be empty, with a waiver appended for each warning and error that has none. The rest stays as it
/// is.
TextFile with_baseline(const TextFile& file, const Subjects& subjects);

}  // namespace tora::rules
