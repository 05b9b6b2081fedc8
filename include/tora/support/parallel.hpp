#pragma once

#include <cstddef>
#include <functional>

namespace tora {

/// Calls `work(0)` to `work(count - 1)` on all cores. If calls throw, it rethrows that of the lowest index, so that
/// an error does not depend on timing. A call from within `work` runs on that one thread.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace tora
