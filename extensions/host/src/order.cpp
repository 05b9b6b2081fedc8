#include "order.hpp"

#include <algorithm>
#include <cstdint>

namespace tora::host {

// Depth first, with a stack of its own, since a chain may be longer than the call stack is deep.
Order order_of(const std::vector<std::vector<std::size_t>>& needs) {
  enum class State : std::uint8_t { New, Open, InCycle, Done };
  Order order;
  std::vector<State> states(needs.size(), State::New);
  std::vector<std::size_t> followed(needs.size());
  for (std::size_t start = 0; start < needs.size(); ++start) {
    if (states[start] != State::New) continue;
    states[start] = State::Open;
    for (std::vector<std::size_t> path{start}; !path.empty();) {
      const std::size_t node = path.back();
      if (followed[node] == needs[node].size()) {
        states[node] = State::Done;
        order.nodes.push_back(node);
        path.pop_back();
        continue;
      }
      const std::size_t needed = needs[node][followed[node]++];
      if (states[needed] == State::New) {
        states[needed] = State::Open;
        path.push_back(needed);
      } else if (states[needed] == State::Open) {
        // One cycle through a node is enough, and keeps the report from growing with the square of the graph.
        for (const std::size_t member : order.cycles.emplace_back(std::ranges::find(path, needed), path.end()))
          states[member] = State::InCycle;
      }
    }
  }
  return order;
}

}  // namespace tora::host
