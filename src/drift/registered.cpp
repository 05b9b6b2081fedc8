#include "registered.hpp"

#include "tora/verify/compare.hpp"

namespace tora::drift {
namespace {

/// What happened to one of them. `remaining` are those of the new release.
rules::Changes registration_changes(const OperatorChange& change, const api::Schemas& remaining) {
  const schema::Entry before = schema::make_entry(change.old_schema, {});
  const schema::Entry after = schema::make_entry(change.new_schema, {});
  if (change.kind == OperatorChange::Kind::Added) return {{.what = rules::OperatorAdded{}, .after = after}};
  if (change.kind == OperatorChange::Kind::Removed) {
    const std::string space(split(change.name, "::").front());
    const auto sibling = remaining.lower_bound(space + "::");
    const bool is_all_gone = sibling == remaining.end() || !sibling->first.starts_with(space + "::");
    return {{.what = rules::OperatorRemoved{false, {.nearest = nearest_registered(change.name, remaining)}},
             .before = before,
             .cause = is_all_gone ? rules::Cause{rules::Cause::Kind::NamespaceRemoved, space} : rules::Cause()}};
  }
  if (!before.op || !after.op)
    return {{.what = rules::Incomparable{(after.op ? before : after).problem}, .before = before, .after = after}};
  return described(verify::compare_schemas(before.op->schema, after.op->schema), before, after);
}

}  // namespace

std::string nearest_registered(const std::string& name, const api::Schemas& schemas) {
  const std::string prefix = name.substr(0, name.find("::") + 2);
  std::vector<std::string_view> leaves;
  for (auto next = schemas.lower_bound(prefix); next != schemas.end() && next->first.starts_with(prefix); ++next)
    leaves.push_back(without_prefix(next->first, prefix));
  const std::string leaf = schema::nearest_name(without_prefix(name, prefix), leaves);
  return leaf.empty() ? "" : prefix + leaf;
}

bool can_compare_registered(const Side& before, const Side& after) {
  return !before.registered().empty() && !after.registered().empty() &&
         before.build.value().runs(after.build.value().platform);
}

bool is_comparable(std::string_view registered_name) {
  return contains(registered_name, "::") && !registered_name.starts_with("aten::") &&
         !api::may_be_unseen(registered_name);
}

std::vector<OperatorChange> registered_changes(const Side& before, const Side& after, const Filter& wanted) {
  if (!can_compare_registered(before, after)) return {};
  std::map<std::string_view, std::pair<std::string_view, std::string_view>> pairs;
  for (const auto& [name, schema] : before.registered()) pairs[name].first = schema;
  for (const auto& [name, schema] : after.registered()) pairs[name].second = schema;
  std::vector<OperatorChange> changes;
  for (const auto& [name, schemas] : pairs) {
    const auto [was, is] = schemas;
    if (was == is || !is_comparable(name) || !wanted.operators(name)) continue;
    using enum OperatorChange::Kind;
    OperatorChange change{std::string(name),
                          was.empty()  ? Added
                          : is.empty() ? Removed
                                       : Changed,
                          std::string(was), std::string(is)};
    change.findings =
        about(rules::judge_for_diff(registration_changes(change, after.registered()), {}), name, after.label);
    // No target binds it.
    for (const std::string_view audience : targets::audiences()) change.bindings.try_emplace(audience);
    if (!change.findings.empty()) changes.push_back(std::move(change));
  }
  return changes;
}

}  // namespace tora::drift
