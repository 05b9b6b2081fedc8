#include "operators.hpp"

#include <algorithm>

#include "tora/verify/compare.hpp"

namespace tora::check {
namespace {

template <class Map>
void add_overloads(const Map& by_name, std::string_view base, NameSet& names) {
  for (const auto& overload : overloads_in(by_name, base)) names.emplace(overload.first);
}

/// None if the release is not known, or does not say.
const api::Schemas& schemas_of(const drift::Side* release) {
  static const api::Schemas none;
  return release != nullptr ? release->registered() : none;
}

const std::string* schema_in(const api::Schemas& schemas, std::string_view name) {
  const auto found = schemas.find(name);
  return found != schemas.end() ? &found->second : nullptr;
}

/// Parses a registered schema under this name, since the library may not show its namespace.
schema::Entry entry_of(const std::string& schema, const std::string& name) {
  return schema::make_entry(name + schema.substr(schema.find('(')), {});
}

}  // namespace

OperatorFates::OperatorFates(const Upgrade& upgrade) : m_upgrade(upgrade) {
  for (const drift::Known& known : upgrade.to.operators) m_after.emplace(known.entry.name, &known);
  if (upgrade.from == nullptr) return;
  for (const drift::Known& known : upgrade.from->operators) m_before.emplace(known.entry.name, &known);
}

NameSet OperatorFates::overloads_of(std::string_view base) const {
  NameSet names;
  add_overloads(m_before, base, names);
  add_overloads(m_after, base, names);
  return names;
}

rules::Findings OperatorFates::findings_on(std::string_view name) const {
  if (m_upgrade.diff == nullptr) return {};
  const std::vector<drift::OperatorChange>& changes = m_upgrade.diff->changes;
  const auto change = std::ranges::lower_bound(changes, name, {}, &drift::OperatorChange::name);
  return change != changes.end() && change->name == name ? change->findings : rules::Findings();
}

std::optional<rules::Findings> OperatorFates::findings_on_registered(const std::string& name) const {
  const auto [was, is] = registered_as(name, schemas_of(m_upgrade.from), schemas_of(&m_upgrade.to));
  if (was == nullptr) return is != nullptr ? std::optional(rules::Findings()) : std::nullopt;
  if (!m_upgrade.to.runtime) return std::nullopt;
  // Each platform registers a part of these, so its absence on another says nothing of the release.
  if (is == nullptr && !m_upgrade.from->build.value().runs(m_upgrade.to.build.value().platform)) return std::nullopt;
  const schema::Entry before = entry_of(*was, name);
  if (is == nullptr) return rules::judge_for_diff({{.what = rules::OperatorRemoved{}, .before = *was}}, {});
  const schema::Entry after = entry_of(*is, name);
  if (before.op && after.op) return findings_between(before, after);
  return was->substr(was->find('(')) == is->substr(is->find('(')) ? std::optional(rules::Findings()) : std::nullopt;
}

NameSet OperatorFates::registered_overloads_of(const std::string& base) const {
  NameSet names;
  for (const drift::Side* release : {m_upgrade.from, &m_upgrade.to}) add_overloads(schemas_of(release), base, names);
  return names;
}

bool OperatorFates::is_pytorchs(std::string_view space) const {
  const std::string prefix = std::string(space) + "::";
  const auto has_it = [&](const drift::Side* release) {
    const auto next = schemas_of(release).lower_bound(prefix);
    return next != schemas_of(release).end() && next->first.starts_with(prefix);
  };
  return schema::is_pytorchs_namespace(space) || has_it(m_upgrade.from) || has_it(&m_upgrade.to);
}

std::string OperatorFates::nearest(const std::string& name) const {
  const api::QualifiedName parts = api::QualifiedName::of(name);
  if (!parts.scope.empty() && parts.scope != "aten") return drift::nearest_registered(name, m_upgrade.to.registered());
  std::vector<std::string_view> names;
  names.reserve(m_after.size());
  for (const auto& [known, op] : m_after) names.push_back(known);
  const std::string leaf = schema::nearest_name(parts.leaf, names);
  return leaf.empty() ? "" : api::QualifiedName{parts.scope, leaf}.text();
}

Registered registered_as(const std::string& name, const api::Schemas& before, const api::Schemas& after) {
  const api::QualifiedName parts = api::QualifiedName::of(name);
  Registered found{schema_in(before, name), schema_in(after, name)};
  // A schema without its namespace is taken for this operator's only because the name works with the old release.
  const std::string* bare = parts.scope != "aten" ? schema_in(before, parts.leaf) : nullptr;
  if (found.was == nullptr) found.was = bare;
  if (found.was != nullptr && found.is == nullptr && (bare == nullptr || bare == found.was))
    found.is = schema_in(after, parts.leaf);
  if (found.is == nullptr && api::may_be_unseen(name)) found.was = nullptr;
  return found;
}

rules::Findings findings_between(const schema::Entry& before, const schema::Entry& after) {
  return rules::judge_for_diff(described(verify::compare_schemas(before.op->schema, after.op->schema), before, after),
                               {});
}

}  // namespace tora::check
