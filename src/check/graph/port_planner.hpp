#pragma once

#include "tora/check/migration.hpp"

namespace tora::check {

/// The labels of all its input ports. An argument may have one for each of its elements.
std::vector<std::string> input_labels(const targets::Binding& node);

/// Adds to `plan` what the ports of its node need on the way from `before` to `after`. A connection is only ever moved
/// to a port that is known to mean the same. Where the graph's wiring is not known, any port may be in use.
void plan_ports(const targets::Binding& before, const targets::Binding& after, const targets::Renames& decided,
                NodePlan& plan);

}  // namespace tora::check
