#pragma once

#include <cstddef>
#include <vector>

namespace tora::host {

struct Order {
  std::vector<std::size_t> nodes;                ///< Each after those that it needs, and else as they were.
  std::vector<std::vector<std::size_t>> cycles;  ///< In each, a node needs the next, and the last the first.
};

/// `needs` has, for each node, those whose results it takes.
Order order_of(const std::vector<std::vector<std::size_t>>& needs);

}  // namespace tora::host
