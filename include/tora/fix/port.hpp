#pragma once

#include "tora/fix/fix.hpp"

// Says what can take the place of each use that leaves the stable ABI, and ports the source.
namespace tora::fix {

struct PortMeans {
  check::StableTarget& target;
  const project::OwnFiles& own_files;
  Path header;  ///< For the wrappers. Empty to have it beside the sources.
  bool may_leave_skipped_code = false;
};

/// Makes a problem of each departure.
check::Check with_equivalents(check::Check found, const PortMeans& means);

/// Ports all the files or none, since they pass tensors to each other. It is proven if a check of the result holds.
Proof port(const Checker& check, const PortMeans& means);

}  // namespace tora::fix
