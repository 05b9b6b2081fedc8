#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace tora::verify {

/// Which arguments of two lists are the same one.
struct Alignment {
  struct Match {
    std::size_t before;
    std::size_t after;
    bool moved = false;  ///< Out of order with another match.
  };

  std::vector<Match> matches;
  std::vector<std::size_t> removed;
  std::vector<std::size_t> added;
};

/// Matches by name. Two leftovers in the same position are one argument, renamed.
template <class Item>
Alignment align(const std::vector<Item>& before, const std::vector<Item>& after) {
  const auto index_in = [](const std::vector<Item>& items, const std::string& name) -> std::optional<std::size_t> {
    const auto found = std::ranges::find(items, name, &Item::name);
    if (name.empty() || found == items.end()) return std::nullopt;
    return static_cast<std::size_t>(found - items.begin());
  };
  Alignment alignment;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (const auto same_name = index_in(after, before[i].name)) {
      alignment.matches.push_back({i, *same_name});
    } else if (i < after.size() && !index_in(before, after[i].name)) {
      alignment.matches.push_back({i, i});
    } else {
      alignment.removed.push_back(i);
    }
  }
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (std::ranges::find(alignment.matches, i, &Alignment::Match::after) == alignment.matches.end())
      alignment.added.push_back(i);
  }
  for (Alignment::Match& match : alignment.matches) {
    match.moved = std::ranges::any_of(alignment.matches, [&](const Alignment::Match& other) {
      return (other.before < match.before) != (other.after < match.after);
    });
  }
  return alignment;
}

}  // namespace tora::verify
