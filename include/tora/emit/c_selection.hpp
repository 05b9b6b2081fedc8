#pragma once

#include "tora/emit/c_plan.hpp"
#include "tora/verify/audit.hpp"

namespace tora::emit {

/// Leaves out of `audit` the operations that have no wrapper, and out of `plan` the methods that `index` does not
/// declare or that `selector` drops. Without an index the methods are taken on trust.
void reconcile(verify::Audit& audit, CPlan& plan, const api::Index* index, const catalog::Selector& selector);

/// Leaves out all but the first `most` of the methods that would be emitted.
void limit_methods(CPlan& plan, std::size_t most);

}  // namespace tora::emit
