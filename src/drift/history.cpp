#include "tora/drift/history.hpp"

#include <map>

#include "tora/support/parallel.hpp"

namespace tora::drift {

std::string_view Moment::state() const {
  if (change) return name_of(change->kind);
  return present ? "present" : "absent";
}

History history(const std::vector<Side>& sides, const Filter& wanted) {
  History result;
  std::map<std::string, Timeline> timelines;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    result.releases.push_back(sides[i].label);
    for (const Known& known : sides[i].operators) {
      if (!wanted(known.entry.name)) continue;
      Timeline& timeline = timelines[known.entry.name];
      timeline.name = known.entry.name;
      timeline.schema = known.entry.text;
      timeline.moments.resize(sides.size());
      timeline.moments[i].present = true;
    }
  }
  parallel_for(sides.empty() ? 0 : sides.size() - 1, [&](std::size_t i) {
    for (Change& change : diff(sides[i], sides[i + 1], wanted).changes) {
      Moment& moment = timelines.at(change.name).moments[i + 1];
      moment.change = std::move(change);
    }
  });
  for (auto& [name, timeline] : timelines) result.operations.push_back(std::move(timeline));
  return result;
}

}  // namespace tora::drift
