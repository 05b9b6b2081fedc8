#include "digest.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "tora/support/text.hpp"

namespace tora::report {
namespace {

using rules::Finding;

constexpr std::size_t smallest_group = 4;

rules::Severity worst_of(const std::vector<const Finding*>& findings) {
  return std::ranges::max(findings, {}, &Finding::severity)->severity;
}

}  // namespace

std::string Group::headline() const { return count_of(rows.size(), "operation"); }

Digest digest_of(const Model& model, bool grouped) {
  // Additions need no reading one by one, so they share a cause too.
  using Key = std::tuple<const rules::Rule*, std::string_view, bool>;
  const auto key_of = [](const Finding& finding) {
    return Key(finding.rule, finding.cause, finding.waiver.has_value());
  };
  std::map<Key, Group> groups;
  for (const Row& row : model.rows) {
    for (const Finding& finding : row.findings) {
      if (!grouped || !row.selected || (finding.cause.empty() && !finding.change.is<rules::OperatorAdded>())) continue;
      groups.try_emplace(key_of(finding), Group{&finding}).first->second.rows.push_back(&row);
    }
  }

  std::erase_if(groups, [](const auto& entry) { return entry.second.rows.size() < smallest_group; });

  Digest digest;
  for (const Row& row : model.rows) {
    std::vector<const Finding*> own;
    for (const Finding& finding : row.findings) {
      if (row.selected && !groups.contains(key_of(finding))) own.push_back(&finding);
    }
    if (!own.empty()) digest.singles.emplace_back(&row, std::move(own));
  }
  for (auto& [key, group] : groups) digest.groups.push_back(std::move(group));
  std::ranges::stable_sort(digest.singles, std::greater(), [](const auto& single) { return worst_of(single.second); });
  std::ranges::stable_sort(digest.groups, std::greater(), [](const Group& group) { return group.sample->severity; });
  return digest;
}

}  // namespace tora::report
