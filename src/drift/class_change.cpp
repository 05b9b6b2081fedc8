// What became of a class or an enumeration as a whole: its bases, its layout and its virtual functions.
#include <algorithm>

#include "entity_change.hpp"
#include "tora/drift/exports.hpp"

namespace tora::drift {
namespace {

template <class Predicate>
api::Entities members_of(const api::Corpus& corpus, const api::Entity& type, Predicate is_wanted) {
  api::Entities found;
  for (const api::Entity& member : corpus.members(type.name.text())) {
    if (is_wanted(member)) found.push_back(&member);
  }
  return found;
}

bool is_field(const api::Entity& member) { return member.kind == api::Entity::Kind::Field; }
bool is_slot(const api::Entity& member) { return member.has(api::qualifier::new_slot); }

bool is_same_slot(const Calls& calls, const api::Entity& was, const api::Entity& is) {
  const bool both_destroy = was.name.leaf.starts_with('~') && is.name.leaf.starts_with('~');
  return both_destroy ||
         (was.name.leaf == is.name.leaf && was.has(api::qualifier::on_const) == is.has(api::qualifier::on_const) &&
          calls.same_parameters(was, is) && calls.same(was.result, is.result));
}

/// The names of the classes whose bytes are part of a type's. A pointer or a vector holds its own elsewhere.
void add_held(const api::Type& type, std::vector<std::string>& names) {
  if (type.kind == api::Type::Kind::Pointer || type.reference != api::Type::Reference::None) return;
  names.push_back(type.name);
  const bool holds_arguments = type.kind == api::Type::Kind::Array || type.name.ends_with("optional") ||
                               type.name == "std::array" || type.name == "std::pair" || type.name == "std::tuple" ||
                               type.name.ends_with("variant") || type.name == "c10::SmallVector";
  if (!holds_arguments) return;
  for (const api::Type& argument : type.arguments) add_held(argument, names);
}

}  // namespace

std::vector<std::string> held_by_value(const api::Entity& type, const api::Corpus& corpus) {
  std::vector<std::string> held;
  for (const api::Type& base : type.bases) add_held(base, held);
  for (const api::Entity* field : members_of(corpus, type, is_field)) add_held(field->result, held);
  return held;
}

std::optional<rules::LayoutChanged> EntityComparer::compare_layouts(const api::Entity& was,
                                                                    const api::Entity& is) const {
  const api::Entities before = members_of(m_before, was, is_field);
  const api::Entities after = members_of(m_after, is, is_field);
  const auto [old_field, new_field] =
      std::ranges::mismatch(before, after, [&](const api::Entity* a, const api::Entity* b) {
        // A field may be renamed, but two of one type may not change places.
        const bool swapped =
            a->name.leaf != b->name.leaf &&
            std::ranges::count(after, a->name.leaf, [](const api::Entity* field) { return field->name.leaf; }) != 0;
        const bool both_point = a->result.kind == api::Type::Kind::Pointer && b->result.kind == a->result.kind;
        return (a->number == b->number || !compares_sizes()) && !swapped &&
               (both_point || m_calls.same(a->result.decayed(), b->result.decayed()));
      });
  // A template's fields may have moved into a base, and it has no size to tell by.
  const bool is_unknown = !was.number && was.bases.size() != is.bases.size();
  if (is_unknown ||
      ((was.number == is.number || !compares_sizes()) && old_field == before.end() && new_field == after.end()))
    return std::nullopt;
  const api::Entity* first = new_field != after.end() ? *new_field : old_field != before.end() ? *old_field : nullptr;
  rules::LayoutChanged changed{.field = first != nullptr ? first->name.leaf : ""};
  if (compares_sizes()) std::tie(changed.size_before, changed.size_after) = std::pair(was.number, is.number);
  return changed;
}

std::string EntityComparer::root_of_layout(const api::Entity& was, std::size_t depth) const {
  constexpr std::size_t deepest = 12;
  for (const std::string& name : held_by_value(was, m_before)) {
    const api::Entity* part = m_before.type_named(name);
    const api::Entity* now = m_after.type_named(m_calls.translated({name}).name);
    if (part != nullptr && now != nullptr && part != &was && part->number != now->number && compares_sizes() &&
        depth < deepest)
      return root_of_layout(*part, depth + 1);
  }
  return was.name.text();
}

std::optional<rules::VirtualsChanged> EntityComparer::compare_virtuals(const api::Entity& was,
                                                                       const api::Entity& is) const {
  const api::Entities before = members_of(m_before, was, is_slot);
  const api::Entities after = members_of(m_after, is, is_slot);
  const auto [old_slot, new_slot] = std::ranges::mismatch(
      before, after, [&](const api::Entity* a, const api::Entity* b) { return is_same_slot(m_calls, *a, *b); });
  if (old_slot == before.end() && new_slot == after.end()) return std::nullopt;
  rules::VirtualsChanged changed{(*(new_slot != after.end() ? new_slot : old_slot))->name.leaf};
  for (const api::Entity* slot : before) {
    // It may have moved into a base.
    api::Entities now = m_after.look_up({is.name.text(), slot->name.leaf}).entities;
    for (const api::Type& base : is.bases)
      std::ranges::copy(m_after.look_up({base.name, slot->name.leaf}).entities, std::back_inserter(now));
    const auto continues = [&](const api::Entity* other) {
      return is_slot(*other) && is_same_slot(m_calls, *slot, *other);
    };
    if (changed.lost.empty() && !slot->name.leaf.starts_with('~') && !was.has(api::qualifier::final) &&
        std::ranges::none_of(now, continues))
      changed.lost = slot->name.leaf;
  }
  return changed;
}

rules::PureVirtualAdded EntityComparer::pure_virtuals_added(const api::Entity& was, const api::Entity& is) const {
  rules::PureVirtualAdded added;
  for (const api::Entity* now :
       members_of(m_after, is, [](const api::Entity& member) { return member.has(api::qualifier::pure); })) {
    // One with other parameters is a change of the table.
    const auto was_pure = [](const api::Entity* member) { return member->has(api::qualifier::pure); };
    const api::Entities earlier = m_before.look_up({was.name.text(), now->name.leaf}).entities;
    const auto count_now = std::ranges::count_if(m_after.named(now->name), was_pure);
    if (std::ranges::count_if(earlier, was_pure) < count_now && std::ranges::count(added.names, now->name.leaf) == 0)
      added.names.push_back(now->name.leaf);
  }
  return added;
}

rules::Changes EntityComparer::compare_types(const api::Entity& was, const api::Entity& is) const {
  rules::Changes changes;
  if (was.kind == api::Entity::Kind::Enum) {
    if (was.has(api::qualifier::unscoped) && !is.has(api::qualifier::unscoped))
      changes.push_back({rules::QualifierChanged{"now scoped", true}});
    if (was.number != is.number) changes.push_back({rules::LayoutChanged{was.number, is.number}});
    return changes;
  }
  if (was.has(api::qualifier::incomplete)) return changes;
  for (const api::Type& base : was.bases) {
    const api::Type wanted = m_calls.translated(base);
    const bool stays = std::ranges::any_of(is.bases, [&](const api::Type& now) { return m_calls.same(base, now); }) ||
                       m_calls.derives_from({is.name.text()}, wanted);
    if (!stays && !base.is_dependent()) changes.push_back({rules::BaseRemoved{to_string(base)}});
  }
  if (was.kind == api::Entity::Kind::Namespace) return changes;
  if (is.has(api::qualifier::final) && !was.has(api::qualifier::final))
    changes.push_back({rules::QualifierChanged{"now final", true}});
  if (rules::PureVirtualAdded added = pure_virtuals_added(was, is); !added.names.empty())
    changes.push_back({std::move(added)});
  if (auto layout = compare_layouts(was, is))
    changes.push_back({.what = std::move(*layout), .cause = {rules::Cause::Kind::LayoutChanged, root_of_layout(was)}});
  if (auto table = compare_virtuals(was, is)) changes.push_back({std::move(*table)});
  return changes;
}

}  // namespace tora::drift
