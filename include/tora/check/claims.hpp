#pragma once

#include "tora/check/check.hpp"

// Which versions of torch the checked files can claim, and which their packages do claim.
namespace tora::check {

struct Claim {
  std::string requirement;  ///< `torch>=2.12,<2.14`
  bool is_at_risk = false;
};

/// For the longest run of final releases on which nothing breaks or is unchecked, or for that which has the old
/// release. It excludes each minor version within the run that was not checked. Nothing if there is no such release.
std::optional<Claim> claim_of(const Check& check);

Verdict verdict_of(const project::Package& package, const Check& check, const std::string& release);

bool admits(const project::Package& package, const Version& torch);

/// Whether it requires this very version, and so has no other layouts than that.
bool is_built_for(const project::Package& package, const std::string& version);

/// The releases that its requirement admits, though it breaks on them.
std::vector<std::string> broken_promises_of(const project::Package& package, const Check& check);

}  // namespace tora::check
