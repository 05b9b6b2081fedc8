#pragma once

#include <vector>

#include "tora/verify/audit.hpp"

namespace tora::verify {

/// Where an operator runs on dense tensors, as far as the dispatch headers tell.
struct Devices {
  bool cpu = false;
  bool cuda = false;
};

/// Those of each operator of `index`, in its order. `recorded` is the index's source `headers`.
std::vector<Devices> devices_of(const api::Index& index, const schema::Source& recorded);

/// Records the kernels of each operation; with `require_cuda`, a selected one without a CUDA path gets a finding.
void add_kernels(Audit& audit, const api::Index& index, bool require_cuda);

}  // namespace tora::verify
