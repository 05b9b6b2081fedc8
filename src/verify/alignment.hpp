#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "tora/support/text.hpp"
#include "tora/verify/finding.hpp"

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

/// What differs in the names and the order, alike for schemas and declarations.
template <class Item, class CanBeLeftOut>
Findings layout_findings(const std::vector<Item>& before, const std::vector<Item>& after, const Alignment& alignment,
                         CanBeLeftOut can_be_left_out) {
  Findings findings;
  std::vector<std::string> moved;
  for (const Alignment::Match& match : alignment.matches) {
    const std::string& old_name = before[match.before].name;
    const std::string& new_name = after[match.after].name;
    if (match.moved && match.before != match.after) moved.push_back(new_name);
    if (old_name != new_name && !old_name.empty() && !new_name.empty()) {
      findings.emplace_back(Rule::ArgumentRenamed, fmt::format("The argument '{}' became '{}'.", old_name, new_name),
                            new_name);
    }
  }
  if (!moved.empty()) {
    findings.emplace_back(Rule::ArgumentMoved, fmt::format("These arguments changed places: {}.", join(moved, ", ")),
                          moved.front());
  }
  for (const std::size_t i : alignment.removed) {
    findings.emplace_back(Rule::ArgumentRemoved, fmt::format("The argument '{}' is gone.", to_string(before[i])),
                          before[i].name);
  }
  for (const std::size_t i : alignment.added) {
    findings.emplace_back(can_be_left_out(i) ? Rule::ArgumentAdded : Rule::RequiredArgumentAdded,
                          fmt::format("There is one more argument, '{}'.", to_string(after[i])), after[i].name);
  }
  return findings;
}

}  // namespace tora::verify
