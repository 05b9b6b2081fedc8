#include "digest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "tora/support/text.hpp"

namespace tora::report {
namespace {

using rules::Finding;

constexpr std::size_t smallest_group = 4;

int obscurity_of(const Row& row) {
  const std::string& name = row.name;
  if (row.kind == "operation" || name.starts_with("at::Tensor::") || name.starts_with("at::TensorBase::") ||
      name.starts_with("c10::TensorImpl"))
    return 0;
  if (row.kind == "alias" || row.kind == "macro" || row.kind == "header") return 5;
  return 2 + static_cast<int>(split(name, "::").size()) - (name.starts_with("at::") ? 1 : 0);
}

Rank::Reach reach_of(const Finding& finding) {
  if (finding.breaks_for("source")) return Rank::Reach::Source;
  return finding.breaks.size() == 1 && finding.breaks_for("binary") ? Rank::Reach::OnlyBinaries : Rank::Reach::Others;
}

/// What the findings of a group share: a cause, or else a waiver, or else the rule, for the API's internal names.
using GroupKey = std::tuple<Gravity, std::string_view, std::string_view, std::string_view>;

std::optional<GroupKey> group_of(const Item& item) {
  const Finding& finding = *item.finding;
  if (!shared_cause_of(finding).empty())
    return {{gravity_of(finding), finding.rule->id, shared_cause_of(finding), finding.remedy}};
  if (finding.waiver) return {{Gravity::Waived, "", *finding.waiver, ""}};
  if (item.row->is_folded) return {{gravity_of(finding), finding.rule->id, "", finding.remedy}};
  return std::nullopt;
}

}  // namespace

Gravity gravity_of(const Finding& finding) {
  if (finding.waiver) return Gravity::Waived;
  if (finding.severity == rules::Severity::Error) return Gravity::Error;
  if (finding.severity == rules::Severity::Note) return Gravity::Note;
  return finding.change.is<rules::Deprecated>() ? Gravity::Deprecation : Gravity::Warning;
}

std::string_view shared_cause_of(const Finding& finding) {
  if (!finding.cause.empty()) return finding.cause;
  if (finding.change.is<rules::OperatorAdded>() || finding.change.is<rules::EntityAdded>()) return "They are new.";
  return finding.rule->id == "symint-changed" ? finding.rule->meaning : "";
}

bool is_only_deprecated(const Row& row) {
  return row.position && row.status == "changed" && std::ranges::all_of(row.findings, [](const Finding& finding) {
           return finding.change.is<rules::Deprecated>();
         });
}

std::string_view level_of(const Finding& finding) { return finding.waiver ? "waived" : name_of(finding.severity); }

Item::Item(const Row& of, const Finding& found)
    : row(&of),
      finding(&found),
      rank{.follows = !of.leads || found.waiver,
           .gravity = gravity_of(found),
           .passes = !found.fails,
           .is_internal = of.is_internal,
           .reach = reach_of(found),
           .stays = of.status != "removed",
           .obscurity = obscurity_of(of)} {}

std::string rule_ids_of(std::span<const Item> items) {
  std::vector<std::string_view> ids;
  for (const Item& item : items) {
    if (std::ranges::count(ids, item.finding->rule->id) == 0) ids.push_back(item.finding->rule->id);
  }
  return join(ids, ", ");
}

const Item& Section::gravest() const { return *std::ranges::min_element(items, {}, &Item::rank); }

std::string Section::headline() const {
  if (!is_group) return items.front().row->name;
  const bool of_operations = std::ranges::all_of(items, [](const Item& item) { return item.row->kind == "operation"; });
  return count_of(items.size(), of_operations ? "operation" : "name");
}

std::string Section::status() const {
  const Item& first = gravest();
  const bool is_shared =
      std::ranges::all_of(items, [&](const Item& item) { return item.row->status == first.row->status; });
  return is_shared && !first.finding->waiver ? first.row->status : std::string(level_of(*first.finding));
}

std::string Section::breaks() const {
  std::vector<std::string> parts;
  for (const std::string_view audience : drift::all_audiences()) {
    const auto count = static_cast<std::size_t>(
        std::ranges::count_if(items, [&](const Item& item) { return item.finding->breaks_for(audience); }));
    if (count == 0) continue;
    parts.push_back(is_group && count < items.size() ? fmt::format("{} ({} of them)", audience, with_commas(count))
                                                     : std::string(audience));
  }
  return join(parts, ", ");
}

std::string Section::explanation() const {
  const Finding& sample = *items.front().finding;
  const std::string_view cause = shared_cause_of(sample);
  if (sample.waiver) return std::string(cause);
  return fmt::format("{} {}", cause.empty() ? fmt::format("These are internal. {}", sample.rule->meaning) : cause,
                     sample.remedy);
}

std::string Section::waiver() const {
  std::set<std::string_view> reasons;
  for (const Item& item : items) {
    if (item.finding->waiver) reasons.insert(*item.finding->waiver);
  }
  return reasons.size() > 1 ? "For " + count_of(reasons.size(), "reason") + "." : join(reasons, "");
}

std::vector<Section> sections_of(const Model& model, Detail detail) {
  std::vector<Item> items;
  std::map<GroupKey, Section> groups;
  for (const Row& row : model.rows) {
    if (!row.selected || (detail == Detail::Brief && row.is_folded)) continue;
    for (const Finding& finding : row.findings) {
      const Item& item = items.emplace_back(row, finding);
      const std::optional<GroupKey> key = group_of(item);
      if (detail == Detail::Each || !key) continue;
      std::vector<Item>& members = groups.try_emplace(*key, Section{.is_group = true}).first->second.items;
      if (members.empty() || members.back().row != &row) members.push_back(item);
    }
  }
  std::erase_if(groups, [](const auto& entry) { return entry.second.items.size() < smallest_group; });

  std::vector<Section> sections;
  for (const Item& item : items) {
    if (const std::optional<GroupKey> key = group_of(item); key && groups.contains(*key)) continue;
    if (sections.empty() || sections.back().items.back().row != item.row) sections.emplace_back();
    sections.back().items.push_back(item);
  }
  for (auto& [key, group] : groups) {
    std::ranges::stable_sort(group.items, {}, &Item::rank);
    sections.push_back(std::move(group));
  }
  std::ranges::stable_sort(sections, {}, [](const Section& section) {
    return std::pair(section.is_group ? section.items.front().rank : section.gravest().rank,
                     section.is_group ? -std::ssize(section.items) : 0);
  });
  return sections;
}

Model in_order(Model model) {
  std::vector<std::size_t> order;
  for (const Section& section : sections_of(model, Detail::Grouped)) {
    for (const Item& item : section.items) order.push_back(static_cast<std::size_t>(item.row - model.rows.data()));
  }
  for (std::size_t i = 0; i < model.rows.size(); ++i) order.push_back(i);
  std::vector<Row> rows;
  rows.reserve(model.rows.size());
  std::vector<bool> placed(model.rows.size());
  for (const std::size_t i : order) {
    if (!placed[i]) rows.push_back(std::move(model.rows[i]));
    placed[i] = true;
  }
  model.rows = std::move(rows);
  return model;
}

Grid grid_of(const Model& model, bool verbose) {
  constexpr std::size_t short_history = 100;
  const bool whole = verbose || model.rows.size() <= short_history;
  Grid grid;
  for (Section& section : sections_of(model, whole ? Detail::Each : Detail::Brief)) {
    if (!section.is_group) {
      grid.rows.push_back(section.items.front().row);
    } else {
      (section.gravest().rank.gravity == Gravity::Error ? grid.before : grid.after).push_back(std::move(section));
    }
  }
  for (const Row& row : model.rows) {
    if (whole && row.findings.empty()) grid.rows.push_back(&row);
  }
  if (grid.rows.size() < model.rows.size()) {
    grid.omitted = fmt::format("No line is shown for {} that never changed{} or are in a group.",
                               count_of(model.rows.size() - grid.rows.size(), model.has_api ? "name" : "operation"),
                               model.has_api ? ", are internal" : "");
  }
  return grid;
}

std::string tally_of_cut(std::vector<Item> items) {
  constexpr auto nouns = std::to_array<std::string_view>({"error", "warning", "deprecation", "note", "waived finding"});
  std::ranges::stable_sort(items, {}, &Item::rank);
  std::map<std::pair<Gravity, bool>, std::vector<Item>> kinds;
  for (const Item& item : items)
    kinds[{item.rank.gravity, item.rank.gravity == Gravity::Error && item.rank.is_internal}].push_back(item);
  return join(kinds, "; ", [&](const auto& kind) {
    const auto [gravity, is_internal] = kind.first;
    return fmt::format("{}{} ({})", count_of(kind.second.size(), nouns.at(static_cast<std::size_t>(gravity))),
                       is_internal ? " on internal names" : "", rule_ids_of(kind.second));
  });
}

}  // namespace tora::report
