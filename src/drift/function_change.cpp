// What became of a function, as its callers see it.
#include <algorithm>

#include "entity_change.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::drift {
namespace {

namespace qualifier = api::qualifier;
using Uses = rules::ParametersChanged::Uses;

constexpr api::Qualifiers part_of_signature = qualifier::on_const | qualifier::on_rvalue | qualifier::generic;

bool is_twin(const Calls& calls, const api::Entity& was, const api::Entity& is) {
  return is.is_callable() && (was.qualifiers & part_of_signature) == (is.qualifiers & part_of_signature) &&
         calls.same_parameters(was, is);
}

/// A constructor for no or one object of its class, an assignment from one, or the destructor.
bool is_special_member(const api::Entity& function) {
  if (function.name.leaf.starts_with('~')) return true;
  if ((!function.has(qualifier::constructor) && function.name.leaf != "operator=") || function.has(qualifier::generic))
    return false;
  return function.parameters.empty() ||
         (function.parameters.size() == 1 && function.parameters[0].type.name == function.name.scope);
}

/// The receiver of an operator is its first operand.
api::Entity as_free_function(api::Entity function) {
  if (!function.is_method()) return function;
  function.parameters.insert(function.parameters.begin(), {{.name = function.name.scope,
                                                            .is_const = function.has(qualifier::on_const),
                                                            .reference = api::Type::Reference::Lvalue}});
  function.kind = api::Entity::Kind::Function;
  function.qualifiers &= ~qualifier::on_const;
  return function;
}

bool names_changed_places(const api::Entity& was, const api::Entity& is) {
  const auto name = &api::Parameter::name;
  return std::ranges::count(was.parameters, "", name) == 0 &&
         !std::ranges::equal(was.parameters, is.parameters, {}, name, name) &&
         std::ranges::is_permutation(was.parameters, is.parameters, {}, name, name);
}

rules::Changes qualifier_changes(const api::Entity& was, const api::Entity& is) {
  rules::Changes changes;
  const auto add = [&](std::string_view how, bool stops_uses) {
    changes.push_back({rules::QualifierChanged{how, stops_uses}});
  };
  if (was.is_method() != is.is_method()) {
    add(is.is_method() ? "no longer static" : "now static", is.is_method());
  } else if (was.has(qualifier::on_const) != is.has(qualifier::on_const)) {
    add(is.has(qualifier::on_const) ? "now const" : "no longer const", was.has(qualifier::on_const));
  }
  if (is.has(qualifier::on_rvalue) && !was.has(qualifier::on_rvalue)) add("now for temporaries only", true);
  // With more arguments, only a braced list could tell.
  if (was.has(qualifier::converts) && !is.has(qualifier::converts) && !was.has(qualifier::generic) &&
      was.required_parameters() == 1 && is.required_parameters() <= 1)
    add("now explicit", true);
  return changes;
}

}  // namespace

/// Whether the language has something that is not declared under that name: an implicit member, or an operator that
/// it finds by its operands or rewrites from another.
bool EntityComparer::has_stand_in(const api::Entity& was) const {
  if (is_special_member(was)) {
    const api::Type type = m_calls.translated({was.name.scope});
    const api::Entity* owner = m_after.type_named(type.name);
    if (owner == nullptr || owner->has(qualifier::incomplete)) return false;
    const auto is_constructor = [](const api::Entity& member) { return member.has(qualifier::constructor); };
    return !was.has(qualifier::constructor) || !was.parameters.empty() ||
           std::ranges::none_of(m_after.members(type.name), is_constructor);
  }
  const std::string_view sign = without_prefix(was.name.leaf, "operator");
  if (sign.empty() || is_word(sign[0]) || sign[0] == ' ') return false;
  std::vector<std::string> leaves{was.name.leaf};
  if (sign == "!=") leaves.emplace_back("operator==");
  if (sign == "<" || sign == ">" || sign == "<=" || sign == ">=") leaves.emplace_back("operator<=>");
  api::Entity call = as_free_function(was);
  std::vector<api::Entity> candidates;
  for (const api::Parameter& operand : call.parameters) {
    const std::string type = m_calls.translated(operand.type).name;
    for (const std::string& scope : {type, api::QualifiedName::of(type).scope, was.name.scope}) {
      for (const std::string& leaf : leaves) {
        for (const api::Entity* found : m_after.look_up({scope, leaf}).entities) {
          if (found->is_callable() && !found->has(qualifier::deleted)) candidates.push_back(as_free_function(*found));
        }
      }
    }
  }
  const auto is_taken = [&] {
    return std::ranges::any_of(candidates, [&](const api::Entity& is) {
      const Fit fit = m_calls.resolve(call, call.parameters.size(), {&is}).worst;
      return fit < Fit::Unknown ||
             (fit == Fit::Unknown &&
              std::ranges::any_of(call.parameters, &api::Type::is_dependent, &api::Parameter::type));
    });
  };
  if (is_taken()) return true;
  std::ranges::reverse(call.parameters);
  return (sign == "==" || leaves.size() > 1) && is_taken();
}

/// Of the overloads that are new, the one that has most of the old parameters. It must have half of them.
const api::Entity* EntityComparer::rewritten_as(const api::Entity& was, const api::Entities& fresh) const {
  const auto shared_with = [&](const api::Entity* is) {
    std::size_t shared = 0;
    for (const api::Parameter& parameter : was.parameters) {
      shared += std::ranges::count(is->parameters, parameter.name, &api::Parameter::name) != 0 ? 1 : 0;
      shared +=
          std::ranges::any_of(is->parameters,
                              [&](const api::Parameter& other) { return m_calls.same(parameter.type, other.type); })
              ? 1
              : 0;
    }
    return shared;
  };
  // The overloads of a free operator have nothing to do with each other.
  if (fresh.empty() || (was.name.leaf.starts_with("operator") && !was.is_method())) return nullptr;
  const api::Entity* best = std::ranges::max(fresh, {}, shared_with);
  const bool is_the_only_one = m_before.named(was.name).size() == 1 && fresh.size() == 1;
  return is_the_only_one || shared_with(best) >= was.parameters.size() ? best : nullptr;
}

rules::Changes EntityComparer::compare_functions(const api::Entity& was, const api::Entity& is,
                                                 const api::Entities& overloads) const {
  rules::Changes changes = qualifier_changes(was, is);
  if (names_changed_places(was, is)) {
    std::vector<std::string> moved;
    for (std::size_t i = 0; i < is.parameters.size(); ++i) {
      if (is.parameters[i].name != was.parameters[i].name) moved.push_back(is.parameters[i].name);
    }
    changes.push_back({rules::ArgumentsMoved{moved}, moved.front(), true});
  }
  for (std::size_t i = 0; i < std::min(was.parameters.size(), is.parameters.size()); ++i) {
    const api::Parameter& a = was.parameters[i];
    const api::Parameter& b = is.parameters[i];
    if (a.default_text.empty() || (a.name != b.name && !m_calls.same(a.type, b.type))) continue;
    // Another overload may have taken over the shorter calls.
    if (b.default_text.empty() ? m_calls.resolve(was, i, overloads).chosen == nullptr : !verify::same_default(a, b))
      changes.push_back({rules::DefaultChanged{a.default_text, b.default_text}, b.name, true});
  }
  if (m_calls.same(was.result, is.result)) return changes;
  const Fit fit = m_calls.yields(is.result, was.result);
  if (was.result.is_dependent() || is.result.is_dependent()) {
    if (fit != Fit::None) return changes;  // Mostly a constraint, spelled anew.
  }
  const bool is_imported = !was.has(qualifier::defined) && !is.has(qualifier::defined) && is_twin(m_calls, was, is) &&
                           was.result.name != "void";
  changes.push_back({rules::TypeReplaced{was.result, is.result, fit != Fit::None, true, is_imported},
                     std::string(rules::the_results), true});
  return changes;
}

Fate EntityComparer::fate_of_function(const api::Entity& was) const {
  const api::Meaning meaning = m_after.look_up(was.name);
  api::Entities overloads = meaning.entities;
  std::erase_if(overloads, [&](const api::Entity* is) {
    return !is->is_callable() || is->has(qualifier::constructor) != was.has(qualifier::constructor);
  });
  // Templates can differ in their constraints alone, so their order tells them apart.
  api::Entities twins;
  std::ranges::copy_if(overloads, std::back_inserter(twins), [&](const api::Entity* is) {
    return is_twin(m_calls, was, *is) && !is->has(qualifier::deleted);
  });
  if (!twins.empty()) {
    const api::Entity* twin = *std::ranges::min_element(twins, {}, [&](const api::Entity* is) {
      return std::tuple(is->access != was.access, is->deprecation != was.deprecation,
                        compare_functions(was, *is, overloads).size());
    });
    return {twin, compare_functions(was, *twin, overloads)};
  }
  const bool is_deleted =
      std::ranges::any_of(overloads, [&](const api::Entity* is) { return is_twin(m_calls, was, *is); });
  if (is_deleted) return {nullptr, {{rules::EntityRemoved{}}}};
  if (!meaning.foreign.empty()) return left_to_foreign(was).value_or(Fate());
  if (has_stand_in(was)) return {};

  api::Entities fresh = overloads;
  const api::Entities siblings = m_before.look_up(was.name).entities;
  std::erase_if(fresh, [&](const api::Entity* is) {
    return is->has(qualifier::deleted) ||
           std::ranges::any_of(siblings, [&](const api::Entity* sibling) { return is_twin(m_calls, *sibling, *is); });
  });
  Calls::Resolution call = m_calls.resolve(was, was.parameters.size(), overloads);
  // A template that was there before takes only what its constraints allow, which Tora cannot see.
  if (call.worst == Fit::Unknown) call = m_calls.resolve(was, was.parameters.size(), fresh);
  const bool is_taken = call.chosen != nullptr && !call.chosen->has(qualifier::deleted);
  const api::Entity* is = is_taken ? call.chosen : rewritten_as(was, fresh);
  if (is == nullptr) return removal_of(was);
  Fate fate{is, compare_functions(was, *is, overloads)};
  if (!m_calls.same_parameters(was, *is) || was.has(qualifier::generic) != is->has(qualifier::generic)) {
    const Uses uses = call.is_ambiguous ? Uses::Ambiguous : call.worst == Fit::Unknown ? Uses::Unknown : Uses::Fit;
    fate.changes.insert(fate.changes.begin(), {rules::ParametersChanged{is_taken ? uses : Uses::Fail}});
  }
  return fate;
}

}  // namespace tora::drift
