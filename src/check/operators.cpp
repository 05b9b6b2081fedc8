#include "operators.hpp"

#include <algorithm>

#include "tora/verify/compare.hpp"

namespace tora::check {
namespace {

template <class Map>
void add_overloads(const Map& by_name, std::string_view base, NameSet& names) {
  for (auto next = by_name.lower_bound(base); next != by_name.end() && schema::base_name(next->first) == base; ++next)
    names.emplace(next->first);
}

/// Null if the release does not have it under this name, or is not known.
const std::string* schema_in(const drift::Side* release, std::string_view name) {
  if (release == nullptr || !release->runtime) return nullptr;
  const auto found = release->runtime->schemas.find(name);
  return found != release->runtime->schemas.end() ? &found->second : nullptr;
}

/// Without its name, which may or may not have the namespace.
schema::Entry entry_of(const std::string& schema, std::string_view leaf) {
  return schema::make_entry(std::string(leaf) + schema.substr(schema.find('(')), {});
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
  const api::QualifiedName parts = api::QualifiedName::of(name);
  const std::string* was = schema_in(m_upgrade.from, name);
  const std::string* is = schema_in(&m_upgrade.to, name);
  // A schema without its namespace is taken for this operator's only because the name works with the old release.
  if (was == nullptr && parts.scope != "aten") was = schema_in(m_upgrade.from, parts.leaf);
  const bool may_be_bare_now =
      was == schema_in(m_upgrade.from, parts.leaf) || schema_in(m_upgrade.from, parts.leaf) == nullptr;
  if (was != nullptr && is == nullptr && may_be_bare_now) is = schema_in(&m_upgrade.to, parts.leaf);
  if (was == nullptr) return is != nullptr ? std::optional(rules::Findings()) : std::nullopt;
  if (!m_upgrade.to.runtime) return std::nullopt;
  const schema::Entry before = entry_of(*was, parts.leaf);
  if (is == nullptr) return rules::judge_for_diff({{.what = rules::OperatorRemoved{}, .before = *was}}, {});
  const schema::Entry after = entry_of(*is, parts.leaf);
  if (before.op && after.op) return findings_between(before, after);
  return was->substr(was->find('(')) == is->substr(is->find('(')) ? std::optional(rules::Findings()) : std::nullopt;
}

NameSet OperatorFates::registered_overloads_of(const std::string& base) const {
  NameSet names;
  for (const drift::Side* release : {m_upgrade.from, &m_upgrade.to}) {
    if (release != nullptr && release->runtime) add_overloads(release->runtime->schemas, base, names);
  }
  return names;
}

bool OperatorFates::is_pytorchs(std::string_view space) const {
  const std::string prefix = std::string(space) + "::";
  const auto has_it = [&](const drift::Side* release) {
    if (release == nullptr || !release->runtime) return false;
    const auto next = release->runtime->schemas.lower_bound(prefix);
    return next != release->runtime->schemas.end() && next->first.starts_with(prefix);
  };
  return schema::is_pytorchs_namespace(space) || has_it(m_upgrade.from) || has_it(&m_upgrade.to);
}

std::string OperatorFates::nearest(const std::string& name) const {
  const api::QualifiedName parts = api::QualifiedName::of(name);
  const std::string prefix = parts.scope.empty() ? "" : parts.scope + "::";
  std::vector<std::string_view> names;
  if (prefix.empty() || prefix == "aten::") {
    for (const auto& [known, op] : m_after) names.push_back(known);
  } else if (m_upgrade.to.runtime) {
    for (const auto& [known, schema] : m_upgrade.to.runtime->schemas) {
      if (known.starts_with(prefix)) names.push_back(without_prefix(known, prefix));
    }
  }
  const std::string leaf = schema::nearest_name(parts.leaf, names);
  return leaf.empty() ? "" : prefix + leaf;
}

rules::Findings findings_between(const schema::Entry& before, const schema::Entry& after) {
  return rules::judge_for_diff(described(verify::compare_schemas(before.op->schema, after.op->schema), before, after),
                               {});
}

}  // namespace tora::check
