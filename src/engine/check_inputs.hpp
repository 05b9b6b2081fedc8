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
  check::Outcome others;  ///< The files that are unchecked or ignored, whatever the release.
  std::vector<project::Package> packages;
  std::vector<Path> environments;
  project::OwnFiles own_files;
};

/// Throws for a path that holds nothing to check.
CheckInputs read_check_inputs(Run& run, const CheckOptions& options);

/// Splits the inputs into one group for each build of libtorch that the binaries need. The binaries of a wheel stay
/// together, and so do the loose ones of a platform. Source and lists are in the first group, with this machine's.
std::vector<CheckInputs> by_build(CheckInputs inputs);

}  // namespace tora::engine
