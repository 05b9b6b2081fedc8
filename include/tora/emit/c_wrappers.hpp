#pragma once

#include "tora/emit/c_plan.hpp"
#include "tora/emit/output.hpp"
#include "tora/emit/templates.hpp"
#include "tora/verify/audit.hpp"

namespace tora::emit {

/// The C header, its source in `shards` files, and both manifests.
Files emit_c(const verify::Audit& audit, const CPlan& plan, std::size_t shards, const Templates& templates);

}  // namespace tora::emit
