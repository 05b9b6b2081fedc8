#include <algorithm>

#include "registered.hpp"
#include "tora/drift/diff.hpp"
#include "tora/support/platform.hpp"

namespace tora::drift {
namespace {

bool is_present(const ApiTimeline& timeline, const api::PublicApi& whole) {
  if (timeline.kind == "header") return whole.headers.contains(timeline.name);
  if (timeline.kind == "symbol") return whole.exporter_of(timeline.name) != nullptr;
  return !whole.corpus->look_up(api::QualifiedName::of(timeline.name)).empty();
}

std::vector<ApiTimeline> api_timelines(const std::vector<Side>& sides, std::vector<Diff> diffs) {
  std::map<std::pair<std::string, std::string_view>, ApiTimeline> by_name;
  for (std::size_t i = 0; i < diffs.size(); ++i) {
    for (ApiChange& change : diffs[i].api.value().changes) {
      ApiTimeline& timeline =
          by_name.try_emplace({change.name, change.kind}, ApiTimeline{change.name, change.kind}).first->second;
      timeline.changes.resize(sides.size());
      timeline.changes[i + 1].push_back(std::move(change));
    }
  }
  std::vector<ApiTimeline> timelines;
  for (auto& [key, timeline] : by_name) {
    for (std::size_t i = 0; i < sides.size(); ++i) {
      const bool present = is_present(timeline, *sides[i].whole);
      std::string_view state = present ? "present" : "absent";
      if (!timeline.changes[i].empty())
        state = !present ? "removed" : is_present(timeline, *sides[i - 1].whole) ? "changed" : "added";
      timeline.states.push_back(state);
    }
    timelines.push_back(std::move(timeline));
  }
  return timelines;
}

}  // namespace

std::string_view Moment::state() const {
  if (change) return name_of(change->kind);
  return present ? "present" : "absent";
}

History history(const std::vector<Side>& sides, const Filter& wanted) {
  History result;
  std::map<std::string, Timeline> timelines;
  const bool all_show_registered =
      std::ranges::all_of(sides, [&](const Side& side) { return can_compare_registered(sides[0], side); });
  for (std::size_t i = 0; i < sides.size(); ++i) {
    result.releases.push_back(sides[i].label);
    const auto add = [&](const std::string& name, const std::string& schema) {
      if (!wanted.operators(name)) return;
      Timeline& timeline = timelines[name];
      timeline.name = name;
      timeline.schema = schema;
      timeline.moments.resize(sides.size());
      timeline.moments[i].present = true;
    };
    for (const Known& known : sides[i].operators) add(known.entry.name, known.entry.text);
    for (const auto& [name, schema] : sides[i].registered()) {
      if (all_show_registered && is_comparable(name)) add(name, schema);
    }
  }
  std::vector<Diff> diffs(sides.empty() ? 0 : sides.size() - 1);
  parallel_for(diffs.size(), [&](std::size_t i) { diffs[i] = diff(sides[i], sides[i + 1], wanted); });
  for (std::size_t i = 0; i < diffs.size(); ++i) {
    for (OperatorChange& change : diffs[i].changes) {
      if (const auto own = timelines.find(change.name); own != timelines.end())
        own->second.moments[i + 1].change = std::move(change);
    }
    for (rules::Remark& remark : diffs[i].remarks)
      result.remarks.push_back({sides[i + 1].label, std::move(remark.finding)});
    for (Omission& omission : diffs[i].omissions) {
      const auto known = std::ranges::find(result.omissions, omission.what, &Omission::what);
      if (known != result.omissions.end()) {
        known->names.merge(omission.names);
      } else {
        result.omissions.push_back(std::move(omission));
      }
    }
  }
  for (auto& [name, timeline] : timelines) result.operations.push_back(std::move(timeline));
  if (!sides.empty() && sides[0].whole) result.api = api_timelines(sides, std::move(diffs));
  return result;
}

}  // namespace tora::drift
