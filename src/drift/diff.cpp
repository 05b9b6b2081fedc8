#include "tora/drift/diff.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "omissions.hpp"
#include "registered.hpp"
#include "tora/support/platform.hpp"

namespace tora::drift {
namespace {

using Pairs = std::map<std::string_view, std::pair<const Known*, const Known*>>;

Pairs pairs_to_compare(const Side& before, const Side& after, const Filter& wanted) {
  Pairs pairs;
  for (const Known& known : before.operators) pairs[known.entry.name].first = &known;
  for (const Known& known : after.operators) pairs[known.entry.name].second = &known;
  std::erase_if(pairs, [&](const Pairs::value_type& entry) {
    const auto& [name, pair] = entry;
    return (pair.first == nullptr && is_silent_on(before, after, name)) ||
           (pair.second == nullptr && is_silent_on(after, before, name)) || !wanted.operators(name);
  });
  return pairs;
}

std::map<std::string, schema::Loss, std::less<>> explain_removals(const Pairs& pairs, const Side& after) {
  std::vector<const schema::Schema*> lost;
  for (const auto& [name, pair] : pairs) {
    if (pair.second == nullptr && pair.first->entry.op) lost.push_back(&pair.first->entry.op->schema);
  }
  std::vector<const schema::Schema*> remaining;
  for (const Known& known : after.operators) {
    if (known.entry.op) remaining.push_back(&known.entry.op->schema);
  }
  std::map<std::string, schema::Loss, std::less<>> losses;
  for (schema::Loss& loss : schema::explain_losses(lost, remaining))
    losses.emplace(lost[losses.size()]->name(), std::move(loss));
  return losses;
}

rules::Changes compare_builds(const std::optional<api::Build>& before, const std::optional<api::Build>& after) {
  if (!before || !after) return {};
  rules::Changes changes;
  if (before->cxx_standard && after->cxx_standard > before->cxx_standard) {
    changes.push_back({.what = rules::StandardRaised{*before->cxx_standard, *after->cxx_standard},
                       .before = fmt::format("C++{}", *before->cxx_standard),
                       .after = fmt::format("C++{}", *after->cxx_standard),
                       .at = {"ATen/ATen.h"}});
  }
  if (!before->runs(after->platform)) {
    changes.push_back({.what = rules::BuildsDiffer{rules::BuildsDiffer::In::Platform},
                       .before = before->platform,
                       .after = after->platform});
  } else if (before->cxx11_abi && after->cxx11_abi && before->cxx11_abi != after->cxx11_abi) {
    changes.push_back({.what = rules::AbiChanged{}, .before = before->describe(), .after = after->describe()});
  }
  return changes;
}

}  // namespace

std::string_view name_of(OperatorChange::Kind kind) {
  return std::to_array<std::string_view>({"added", "removed", "changed"}).at(static_cast<std::size_t>(kind));
}

Tally tally_of(const Diff& diff) {
  Tally tally;
  for (const std::string_view audience : all_audiences()) tally.breaking.emplace_back(audience, 0);
  const auto count = [&](OperatorChange::Kind kind, const rules::Findings& findings) {
    using enum OperatorChange::Kind;
    ++(kind == Removed ? tally.removed : kind == Changed ? tally.changed : tally.added);
    for (auto& broken : tally.breaking) {
      const auto breaks = [&](const rules::Finding& finding) {
        return !finding.waiver && finding.breaks_for(broken.first);
      };
      broken.second += std::ranges::any_of(findings, breaks) ? 1 : 0;
    }
  };
  for (const OperatorChange& change : diff.changes) count(change.kind, change.findings);
  for (const ApiChange& change : diff.api ? std::span(diff.api->changes) : std::span<const ApiChange>())
    count(change.change, change.findings);
  return tally;
}

Diff diff(const Side& before, const Side& after, const Filter& wanted) {
  const Pairs pairs = pairs_to_compare(before, after, wanted);
  const auto losses = explain_removals(pairs, after);
  Diff result{before.label, after.label, before.build, after.build};
  const std::vector<Pairs::value_type> in_a_row(pairs.begin(), pairs.end());
  std::vector<std::optional<OperatorChange>> found(pairs.size());
  parallel_for(found.size(), [&](std::size_t i) {
    const auto& [name, pair] = in_a_row[i];
    const auto loss = losses.find(name);
    found[i] = compare_operator({before, pair.first}, {after, pair.second},
                                loss != losses.end() ? loss->second : schema::Loss());
  });
  for (std::optional<OperatorChange>& change : found) {
    if (change) result.changes.push_back(std::move(*change));
  }
  std::ranges::move(registered_changes(before, after, wanted), std::back_inserter(result.changes));
  std::ranges::sort(result.changes, {}, &OperatorChange::name);
  rules::Changes of_builds = compare_builds(before.build, after.build);
  if (before.whole && after.whole) {
    ApiDiff& api = result.api.emplace(compare_apis(before, after));
    std::erase_if(api.changes, [&](const ApiChange& change) {
      return !wanted.api(change.name) || (change.is_internal && !wanted.internal_api);
    });
    std::ranges::copy(api.caveats, std::back_inserter(of_builds));
  }
  for (rules::Finding& finding : rules::judge_for_diff(of_builds, targets::audiences()))
    result.remarks.push_back({std::string(whole_release), std::move(finding)});
  result.omissions = omissions_of(before, after, result, wanted);
  return result;
}

rules::Audiences all_audiences() { return rules::audiences_of(rules::caller::everyone, targets::audiences()); }

rules::Subjects subjects_of(const Diff& diff) {
  rules::Subjects subjects;
  for (const OperatorChange& change : diff.changes) {
    for (const rules::Finding& finding : change.findings) subjects.push_back({change.name, &finding});
  }
  for (const ApiChange& change : diff.api ? std::span(diff.api->changes) : std::span<const ApiChange>()) {
    for (const rules::Finding& finding : change.findings) subjects.push_back({change.name, &finding});
  }
  for (const rules::Remark& remark : diff.remarks) subjects.push_back({remark.name, &remark.finding});
  return subjects;
}

Diff through(const rules::Gate& gate, Diff diff) {
  for (OperatorChange& change : diff.changes) {
    for (rules::Finding& finding : change.findings) finding = gate.pass(change.name, std::move(finding));
  }
  for (ApiChange& change : diff.api ? std::span(diff.api->changes) : std::span<ApiChange>()) {
    for (rules::Finding& finding : change.findings) finding = gate.pass(change.name, std::move(finding));
  }
  for (rules::Remark& remark : diff.remarks) remark.finding = gate.pass(remark.name, std::move(remark.finding));
  std::ranges::move(gate.remarks(subjects_of(diff)), std::back_inserter(diff.remarks));
  return diff;
}

}  // namespace tora::drift
