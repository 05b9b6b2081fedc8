#include "tora/targets/surface.hpp"

#include <algorithm>
#include <array>

#include "tora/support/text.hpp"
#include "tora/targets/counterparts.hpp"

namespace tora::targets {
namespace {

/// Whether each of the old keys still leads to the same argument or result. A new name for it is no matter.
template <class Item, class Fits>
bool still_wired(const std::vector<Item>& old_items, const std::vector<std::string>& old_keys,
                 const std::vector<Item>& new_items, const std::vector<std::string>& new_keys, Fits fits) {
  for (std::size_t i = 0; i < old_keys.size(); ++i) {
    if (old_keys[i].empty()) continue;
    const auto at = static_cast<std::size_t>(std::ranges::find(new_keys, old_keys[i]) - new_keys.begin());
    if (at == new_keys.size() || !fits(old_items[i].type, new_items[at].type)) return false;
    const std::string& name = old_items[i].name;
    if (!name.empty() && name != new_items[at].name && std::ranges::count(new_items, name, &Item::name) != 0)
      return false;
  }
  return true;
}

std::optional<BindingChange::Kind> change_of(const Binding& before, const Binding& after) {
  using enum BindingChange::Kind;
  if (before.name.empty()) return Added;
  if (after.name.empty()) return Removed;
  if (before.name != after.name) return Renamed;
  if (before.result != after.result || before.parameters != after.parameters) return Changed;
  const schema::Schema& old_schema = before.op->schema;
  const schema::Schema& new_schema = after.op->schema;
  const auto gives_no_more = [](const schema::Type& was, const schema::Type& is) {
    return schema::is_subtype(is, was);
  };
  // One more result is not free either: C callers have no room for it.
  const bool wired =
      before.outputs.size() == after.outputs.size() &&
      still_wired(old_schema.arguments, before.inputs, new_schema.arguments, after.inputs, schema::is_subtype) &&
      still_wired(old_schema.results, before.outputs, new_schema.results, after.outputs, gives_no_more);
  return wired ? std::nullopt : std::optional(Rewired);
}

}  // namespace

std::string Binding::prototype() const { return result.empty() ? "" : result + "(" + join(parameters, ", ") + ")"; }

std::vector<std::string> Binding::keys_of(std::size_t argument) const {
  return parts.contains(argument) ? parts.at(argument) : std::vector{inputs.at(argument)};
}

Basis::Basis(schema::Source source) : m_source(std::move(source)) {
  m_entries.reserve(m_source.entries.size());
  for (const schema::Entry& entry : m_source.entries) {
    if (entry.op) m_entries.emplace(entry.name, &entry);
  }
}

const schema::Entry* Basis::find(std::string_view name) const {
  const auto found = m_entries.find(name);
  return found != m_entries.end() ? found->second : nullptr;
}

std::vector<Binding> Surface::bindings_of(std::string_view operation) const {
  const schema::Entry* entry = m_basis->find(operation);
  return entry != nullptr ? bind(*entry) : std::vector<Binding>();
}

bool Surface::agrees_with(const Surface& other, std::string_view operation) const {
  const schema::Entry* own = m_basis->find(operation);
  const schema::Entry* theirs = other.m_basis->find(operation);
  return own != nullptr && theirs != nullptr && own->text == theirs->text &&
         contested_names(*own) == other.contested_names(*theirs);
}

std::string_view name_of(BindingChange::Kind kind) {
  return std::to_array<std::string_view>({"added", "removed", "renamed", "changed", "rewired"})
      .at(static_cast<std::size_t>(kind));
}

std::vector<KeyChange> key_changes(const Binding& before, const Binding& after) {
  std::vector<KeyChange> changes;
  const auto add = [&](const auto& old_keys, const auto& new_keys, const auto& counterparts) {
    for (std::size_t i = 0; i < old_keys.size(); ++i) {
      const std::optional<std::size_t> index = counterparts[i].same;
      if (!index || old_keys[i] != new_keys[*index]) changes.emplace_back(old_keys[i], index ? new_keys[*index] : "");
    }
    for (std::size_t i = 0; i < new_keys.size(); ++i) {
      if (std::ranges::count(counterparts, std::optional(i), &Counterpart::same) == 0)
        changes.emplace_back("", new_keys[i]);
    }
  };
  const Counterparts same = counterparts(before.op->schema, after.op->schema);
  add(before.inputs, after.inputs, same.arguments);
  add(before.outputs, after.outputs, same.results);
  return changes;
}

std::vector<BindingChange> compare_bindings(const std::vector<Binding>& before, const std::vector<Binding>& after) {
  const Binding none;
  std::vector<BindingChange> changes;
  for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
    const Binding& was = i < before.size() ? before[i] : none;
    const Binding& is = i < after.size() ? after[i] : none;
    if (const auto kind = change_of(was, is)) changes.push_back({*kind, was, is});
  }
  return changes;
}

}  // namespace tora::targets
