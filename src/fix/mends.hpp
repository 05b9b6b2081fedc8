#pragma once

#include "draft.hpp"
#include "tora/fix/fix.hpp"

namespace tora::fix {

/// `found` is a check of the draft.
check::Check with_mends(check::Check found, const Means& means, const Draft& draft);

}  // namespace tora::fix
