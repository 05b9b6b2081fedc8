#include "entity_change.hpp"

#include <algorithm>

namespace tora::drift {
namespace {

using EntityKind = api::Entity::Kind;

/// Whether a use of the one could be a use of the other.
bool can_stand_for(const api::Entity& is, const api::Entity& was) {
  const auto names_a_type = [](const api::Entity& entity) {
    return entity.is_type() || entity.kind == EntityKind::Alias || entity.kind == EntityKind::Namespace;
  };
  if (was.kind == EntityKind::Macro || is.kind == EntityKind::Macro) return was.kind == is.kind;
  if (was.has(api::qualifier::borrowed)) return true;
  return !is.is_callable() && names_a_type(is) == names_a_type(was) &&
         (!is.has(api::qualifier::incomplete) || was.has(api::qualifier::incomplete) || was.kind == EntityKind::Alias);
}

/// Of a macro or a template, whose arguments only need to be as many.
bool takes_all_uses(const api::Entity& is, const api::Entity& was) {
  using namespace api::qualifier;
  if (!was.has(generic) || !is.has(generic))
    return was.has(generic) == is.has(generic) || (was.kind == EntityKind::Macro && was.has(generic));
  return is.required_parameters() <= was.required_parameters() &&
         (is.has(variadic) || (!was.has(variadic) && is.parameters.size() >= was.parameters.size()));
}

}  // namespace

rules::Changes EntityComparer::compare_values(const api::Entity& was, const api::Entity& is) const {
  if (was.kind == EntityKind::Enumerator && is.kind == was.kind) {
    if (was.number == is.number) return {};
    return {{.what = rules::Renumbered{was.number.value_or(0), is.number.value_or(0)},
             .cause = {rules::Cause::Kind::Renumbered, was.name.scope}}};
  }
  const bool has_type =
      was.kind == EntityKind::Field || was.kind == EntityKind::Variable || was.kind == EntityKind::Alias;
  if (!has_type || was.kind != is.kind || was.result.is_dependent() || is.result.is_dependent() ||
      m_calls.same(was.result, is.result))
    return {};
  // A variable is read. A field is written too, and an alias stands on both sides of an assignment.
  const bool converts = m_calls.yields(is.result, was.result) != Fit::None &&
                        (was.kind == EntityKind::Variable || m_calls.passes(was.result, is.result) != Fit::None);
  const bool is_imported =
      was.kind == EntityKind::Variable && !was.has(api::qualifier::defined) && !is.has(api::qualifier::defined);
  return {{rules::TypeReplaced{was.result, is.result, converts, false, is_imported}}};
}

std::optional<Fate> EntityComparer::left_to_foreign(const api::Entity& was) const {
  std::vector<std::string> classes{was.name.scope};
  for (const api::Parameter& operand : was.parameters) {
    if (was.name.leaf.starts_with("operator")) classes.push_back(operand.type.name);
  }
  for (const std::string& name : classes) {
    if (m_before.type_named(name) == nullptr) continue;
    const api::Meaning meaning = m_after.look_up(api::QualifiedName::of(name));
    std::string type = meaning.foreign;
    for (const api::Entity* is : meaning.entities) {
      if (is->kind == EntityKind::Alias && is->result.name.starts_with("std::")) type = is->result.name;
    }
    if (!type.empty())
      return Fate{nullptr,
                  {{.what = rules::LeftToForeign{type}, .cause = {rules::Cause::Kind::TypeReplaced, name, type}}}};
  }
  return std::nullopt;
}

Fate EntityComparer::removal_of(const api::Entity& was) const {
  if (std::optional<Fate> fate = left_to_foreign(was)) return std::move(*fate);
  const api::Entity* old_owner = m_before.type_named(was.name.scope);
  const api::Entity* new_owner = m_after.type_named(was.name.scope);
  for (const api::Type& base :
       old_owner != nullptr && new_owner != nullptr ? new_owner->bases : std::vector<api::Type>()) {
    if (base.name.starts_with("std::") && std::ranges::count(old_owner->bases, base.name, &api::Type::name) == 0)
      return {nullptr, {{rules::LeftToBase{base.name}}}};
  }
  return {nullptr, {{rules::EntityRemoved{}}}};
}

Fate EntityComparer::fate_of(const api::Entity& was) const {
  Fate fate;
  if (was.is_callable()) {
    fate = fate_of_function(was);
  } else if (!was.has(api::qualifier::borrowed) || !was.has(api::qualifier::member) ||
             was.name.leaf != api::QualifiedName::of(was.name.scope).leaf) {
    // A using-declaration's own mark would be lost on the way to what it names.
    const auto declared = m_after.named(was.name);
    const api::Meaning meaning = m_after.look_up(was.name);
    const auto found =
        std::ranges::find_if(meaning.entities, [&](const api::Entity* is) { return can_stand_for(*is, was); });
    const bool is_borrowed_still = was.has(api::qualifier::borrowed) && !declared.empty();
    if (found == meaning.entities.end() && !is_borrowed_still &&
        (meaning.foreign.empty() || was.kind == EntityKind::Macro))
      return removal_of(was);
    if (found == meaning.entities.end() && !is_borrowed_still) fate = left_to_foreign(was).value_or(Fate());
    const auto borrowed =
        std::ranges::find_if(declared, [](const api::Entity* is) { return is->has(api::qualifier::borrowed); });
    if (found != meaning.entities.end() && !was.has(api::qualifier::borrowed)) {
      const api::Entity& is = *(fate.successor = *found);
      fate.changes = is.kind == was.kind && (was.is_type() || was.kind == EntityKind::Namespace)
                         ? compare_types(was, is)
                         : compare_values(was, is);
      if (was.kind != EntityKind::Variable && !was.has(api::qualifier::incomplete) && !takes_all_uses(is, was))
        fate.changes.push_back({rules::ParametersChanged{}});
    }
    if (borrowed != declared.end()) fate.successor = *borrowed;
  }
  if (const api::Entity* is = fate.successor) {
    if (is->access > was.access) fate.changes.push_back({rules::AccessReduced{is->access}});
    if (is->deprecation && !was.deprecation) fate.changes.push_back({rules::Deprecated{*is->deprecation, true}});
  }
  return fate;
}

}  // namespace tora::drift
