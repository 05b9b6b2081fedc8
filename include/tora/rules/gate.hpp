#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "tora/rules/waivers.hpp"

// Which findings make a command exit 1.
namespace tora::rules {

bool any_fails(const Subjects& subjects);

/// Decides, from `--fail-on` and the waivers, whether each finding fails the run.
class Gate {
 public:
  /// Each of `levels` is a word of `--fail-on`: a severity, or an audience.
  Gate(std::vector<std::string> levels, Waivers waivers, std::chrono::year_month_day today)
      : m_levels(std::move(levels)), m_waivers(std::move(waivers)), m_today(today) {}

  /// The finding with `waiver` and `fails` set. `use` is as in `Subject`.
  Finding pass(std::string_view operation, Finding finding, const std::string& use = "") const;

  /// A remark on each waiver that has expired, or that matches none of `subjects`.
  std::vector<Remark> remarks(const Subjects& subjects) const;

 private:
  bool has_expired(const Waiver& waiver) const { return waiver.expires && *waiver.expires < m_today; }

  std::vector<std::string> m_levels;
  Waivers m_waivers;
  std::chrono::year_month_day m_today;
};

}  // namespace tora::rules
