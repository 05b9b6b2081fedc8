#pragma once

#include "tora/check/check.hpp"

// Which versions of torch the checked files can claim, and which their packages do claim.
namespace tora::check {

struct Claim {
  std::string requirement;  ///< `torch>=2.12,<2.14`
  bool is_at_risk = false;
};

/// The requirement that the check supports. It covers a run of final releases on which nothing breaks or is unchecked:
/// the run with the old release, or else the longest. It excludes each minor version in the run that was not checked.
/// Nothing if no release passes.
std::optional<Claim> claim_of(const Check& check);

Verdict verdict_of(const project::Package& package, const Check& check, const std::string& release);

bool admits(const project::Package& package, const Version& torch);

/// Whether it requires this very version, and so has no other layouts than that.
bool is_built_for(const project::Package& package, const std::string& version);

/// The releases that its requirement admits, though it breaks on them.
std::vector<std::string> broken_promises_of(const project::Package& package, const Check& check);

}  // namespace tora::check
