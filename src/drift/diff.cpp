#include "tora/drift/diff.hpp"

#include <map>

#include "change.hpp"
#include "tora/verify/causes.hpp"

namespace tora::drift {
namespace {

void explain_removals(Diff& result, const std::map<std::string_view, std::pair<const Known*, const Known*>>& pairs,
                      const Side& after) {
  std::vector<verify::Loss> losses;
  for (Change& change : result.changes) {
    const Known* before = pairs.at(change.name).first;
    if (change.kind == Change::Kind::Removed && before->entry.op)
      losses.emplace_back(&before->entry.op->schema, change.findings.data());
  }
  std::vector<const schema::Schema*> remaining;
  for (const Known& known : after.operators) {
    if (known.entry.op) remaining.push_back(&known.entry.op->schema);
  }
  verify::explain_losses(losses, remaining);
}

void compare_builds(const Side& before, const Side& after, Diff& result) {
  if (!before.build || !after.build || !before.build->cxx11_abi || !after.build->cxx11_abi) return;
  if (before.build->cxx11_abi == after.build->cxx11_abi) return;
  verify::Finding finding(verify::Rule::AbiChanged, "The libraries switched their std::string ABI.");
  finding.old_form = before.build->describe();
  finding.new_form = after.build->describe();
  finding.breaks = verify::audience::binary;
  result.remarks.push_back({"libtorch", std::move(finding)});
}

}  // namespace

std::string_view CSymbolChange::kind() const {
  if (before.name.empty()) return "added";
  if (after.name.empty()) return "removed";
  return before.name != after.name ? "renamed" : "changed";
}

std::string_view name_of(Change::Kind kind) {
  return std::to_array<std::string_view>({"added", "removed", "changed"}).at(static_cast<std::size_t>(kind));
}

verify::Audiences Change::breaks() const {
  verify::Audiences all = verify::audience::nobody;
  for (const verify::Finding& finding : findings) all |= finding.breaks;
  return all;
}

std::size_t Diff::count(Change::Kind kind) const {
  return static_cast<std::size_t>(std::ranges::count(changes, kind, &Change::kind));
}

Diff diff(const Side& before, const Side& after, const Filter& wanted) {
  std::map<std::string_view, std::pair<const Known*, const Known*>> pairs;
  for (const Known& known : before.operators) pairs[known.entry.name].first = &known;
  for (const Known& known : after.operators) pairs[known.entry.name].second = &known;

  Diff result{before.label, after.label, before.build, after.build};
  for (const auto& [name, pair] : pairs) {
    // A schema file says nothing of the variants that torchgen makes, so their absence from it is no change.
    const Side* lacking = pair.first == nullptr ? &before : &after;
    const bool one_sided = pair.first == nullptr || pair.second == nullptr;
    if (one_sided && !lacking->build && (before.autogen.contains(name) || after.autogen.contains(name))) continue;
    if (!wanted(name)) continue;
    if (std::optional<Change> change = compare_operator(before, pair.first, after, pair.second))
      result.changes.push_back(std::move(*change));
  }
  explain_removals(result, pairs, after);
  compare_builds(before, after, result);
  return result;
}

}  // namespace tora::drift
