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
  project::OwnFiles own_files;
};

/// Throws for a path that holds nothing to check.
CheckInputs read_check_inputs(Run& run, const CheckOptions& options);

/// One for each build that the binaries ask for. Those of a wheel stay together, and so do the other binaries of a
/// platform. Source and lists go with those of this machine's, which are then the first.
std::vector<CheckInputs> by_build(CheckInputs inputs);

}  // namespace tora::engine
