#pragma once

#include "tora/emit/output.hpp"
#include "tora/emit/ports.hpp"
#include "tora/emit/templates.hpp"
#include "tora/verify/audit.hpp"

namespace tora::emit {

/// Fixed, so that a build knows the file names beforehand, and a node never moves to another shard.
inline constexpr std::size_t registration_shards = 8;

/// A header for each emitted operation, the registration files and both manifests.
Files emit_nodes(const verify::Audit& audit, const PortRules& rules, const Templates& templates);

}  // namespace tora::emit
