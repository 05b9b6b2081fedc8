#pragma once

#include "run.hpp"
#include "tora/check/binaries.hpp"
#include "tora/check/lists.hpp"
#include "tora/check/sources.hpp"

namespace tora::engine {

/// What the paths given to `check` turn out to be.
struct CheckInputs {
  std::vector<check::Source> sources;
  std::vector<binary::Binary> binaries;
  std::vector<check::List> lists;
  check::Outcome others;  ///< Those that are not read at all.
  std::vector<project::Package> packages;
  std::vector<Path> environments;
};

/// Throws for a path that holds nothing to check.
CheckInputs read_check_inputs(Run& run, const CheckOptions& options);

/// One for each platform that a binary is for, and for each Python that a wheel is for. Source and lists are for this
/// machine's, which is then the first.
std::vector<CheckInputs> by_platform(CheckInputs inputs);

}  // namespace tora::engine
