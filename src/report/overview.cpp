#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "digest.hpp"
#include "tora/support/text.hpp"

namespace tora::report {
namespace {

using rules::Finding;

constexpr std::size_t overview_width = 116;

/// A row, by the gravest of its findings.
Item item_of(const Row& row) {
  Section whole;
  for (const Finding& finding : row.findings) whole.items.emplace_back(row, finding);
  return whole.gravest();
}

/// Among topics, only the best known names stand out.
Rank coarse(Rank rank) {
  rank.stays = true;
  rank.obscurity = std::min(rank.obscurity, 1);
  return rank;
}

/// An operator's own row belongs with the declarations that were generated for it.
std::string cause_of(const Item& item) {
  if (item.row->kind != "operation" || !item.finding->cause.empty()) return item.finding->cause;
  using enum rules::Cause::Kind;
  return to_string(rules::Cause{item.finding->change.is<rules::OperatorRemoved>() ? OperatorRemoved : OperatorChanged,
                                std::string(schema::base_name(item.row->name))});
}

std::string tally_of(const std::vector<Item>& items) {
  std::map<std::string_view, std::size_t> counts;
  for (const auto& [row, finding, rank] : items)
    ++counts[row->kind == "operation" || row->kind == "header" || row->kind == "symbol" ? row->kind : "declaration"];
  std::vector<std::string> parts;
  for (const char* kind : {"operation", "declaration", "header", "symbol"}) {
    if (counts[kind] != 0) parts.push_back(count_of(counts[kind], kind));
  }
  rules::Audiences broken = drift::all_audiences();
  std::erase_if(broken, [&](std::string_view name) {
    return std::ranges::none_of(items, [&](const Item& item) { return rules::any_breaks(item.row->findings, name); });
  });
  return join(parts, ", ") + (broken.empty() ? "" : "; breaks " + join(broken, ", "));
}

std::string shortened(std::string line) {
  if (line.size() > overview_width) line = valid_utf8(line.substr(0, line.rfind(' ', overview_width - 4))) + " ...";
  return line;
}

/// At most `most` lines. Names share lines where their findings say nothing more than the heading does.
std::vector<std::string> lines_for(const std::vector<Item>& items, bool names_only, std::size_t most) {
  std::vector<std::string> lines;
  NameSet seen;
  std::size_t left = 0;
  for (const auto& [row, finding, rank] : items) {
    if (row->is_folded || !seen.insert(row->name).second) continue;
    const bool shares = names_only && !lines.empty() &&
                        lines.back().size() + row->name.size() + (lines.size() == most ? 18 : 2) < overview_width;
    if (left != 0 || (!shares && lines.size() == most)) {
      ++left;
    } else if (shares) {
      lines.back() += ", " + row->name;
    } else {
      if (names_only && !lines.empty()) lines.back() += ",";
      lines.push_back(shortened(names_only ? row->name : row->name + ": " + finding->message));
    }
  }
  if (left != 0) lines.back() += fmt::format("{}and {} more", names_only ? " " : "  ", with_commas(left));
  return lines;
}

struct Draft {
  std::string title;
  std::vector<Item> items;
  bool names_only = true;
};

/// Findings with a cause that at least two public names share, then the others by their rule.
std::vector<Draft> drafts_of(const std::vector<Item>& items) {
  std::map<std::string, std::vector<Item>> by_cause;
  for (const Item& item : items) by_cause[cause_of(item)].push_back(item);
  std::vector<Draft> drafts;
  std::map<std::tuple<std::string_view, Gravity, Rank::Reach>, std::vector<Item>> by_rule;
  for (auto& [cause, sharers] : by_cause) {
    NameSet names;
    for (const Item& item : sharers) {
      if (!item.row->is_folded) names.insert(item.row->name);
    }
    if (!cause.empty() && names.size() > 2) {
      drafts.push_back({cause, std::move(sharers)});
      continue;
    }
    for (const Item& item : sharers) {
      if (!item.row->is_folded) by_rule[{item.finding->rule->id, item.rank.gravity, item.rank.reach}].push_back(item);
    }
  }
  for (auto& [key, others] : by_rule) {
    const Finding& sample = *others[0].finding;
    const bool says_little = sample.change.is<rules::EntityRemoved>() || sample.change.is<rules::HeaderRemoved>() ||
                             sample.change.is<rules::LayoutChanged>() || sample.change.is<rules::ParametersChanged>() ||
                             sample.change.is<rules::LeftToBase>() || sample.rule->id == "vtable-changed" ||
                             sample.rule->id == "symbol-changed";
    drafts.push_back(
        {std::string(sample.rule->meaning), std::move(others), says_little && !sample.rule->id.ends_with("-moved")});
  }
  const auto is_folded = [](const Item& item) { return item.row->is_folded; };
  for (Draft& draft : drafts)
    std::ranges::stable_sort(draft.items, {}, [&](const Item& item) { return std::pair(is_folded(item), item.rank); });
  std::ranges::stable_sort(drafts, {}, [&](const Draft& draft) {
    return std::pair(coarse(draft.items[0].rank), -std::ranges::count(draft.items, false, is_folded));
  });
  return drafts;
}

}  // namespace

Overview overview_of(const Model& model, std::size_t height) {
  Overview overview;
  std::vector<Item> items;
  std::map<std::string_view, std::size_t> folded;
  for (const Row& row : model.rows) {
    const Item item = item_of(row);
    const Finding& finding = *item.finding;
    if (!item.rank.follows || finding.change.is<rules::WaiverUnused>() || finding.change.is<rules::WaiverExpired>()) {
      overview.topics.push_back(
          {&finding, row.leads ? finding.message : row.name + ": " + finding.message, finding.remedy});
    } else if (item.rank.gravity < Gravity::Note) {
      items.push_back(item);
    } else {
      ++folded[finding.waiver ? "waived" : row.status == "added" ? "added" : "compatible"];
    }
  }
  const std::vector<Draft> drafts = drafts_of(items);
  const auto height_with = [&](std::size_t most) {
    std::size_t total = 3 * overview.topics.size();
    for (const Draft& draft : drafts) total += 3 + lines_for(draft.items, draft.names_only, most).size();
    return total;
  };
  std::size_t most = 8;
  while (most > 2 && height_with(most) > height) --most;

  std::size_t used = 3 * overview.topics.size();
  std::size_t shown = 0;
  std::vector<Item> cut;
  for (const Draft& draft : drafts) {
    Topic topic{draft.items[0].finding, draft.title, tally_of(draft.items),
                lines_for(draft.items, draft.names_only, most)};
    used += 3 + topic.lines.size();
    if (used > height) {
      cut.insert(cut.end(), draft.items.begin(), draft.items.end());
      continue;
    }
    shown += draft.items.size();
    overview.topics.push_back(std::move(topic));
  }
  if (!cut.empty()) overview.folded.push_back("For want of room: " + tally_of_cut(cut));
  const std::size_t internal = items.size() - shown - cut.size();
  for (const auto& [count, words] :
       {std::pair(internal, "in detail, impl and the like, or of symbols that no public header declares"),
        {folded["compatible"], "that break nobody"},
        {folded["added"], "that add something"},
        {folded["waived"], "that are waived"}}) {
    if (count != 0) overview.folded.push_back(fmt::format("{} {}", count_of(count, "change"), words));
  }
  return overview;
}

}  // namespace tora::report
