#include "calls.hpp"

#include <algorithm>
#include <array>

#include "tora/support/limits.hpp"

namespace tora::drift {
namespace {

using api::Type;
using Reference = Type::Reference;

bool is_arithmetic(const Type& type) {
  const std::string_view name = without_prefix(type.name, "u");
  return type.kind == Type::Kind::Named &&
         ((name.starts_with("int") && name.ends_with("_t") && !contains(name, "::")) || name == "bool" ||
          name == "char" || name == "float" || name == "double" || name == "long double");
}

/// Whether both are a `std::chrono::duration`, and the first converts implicitly to the second.
bool duration_converts(const Type& from, const Type& to) {
  const auto is_duration = [](const Type& type) {
    return type.name == "std::chrono::duration" && type.arguments.size() == 2 &&
           type.arguments[1].arguments.size() == 2;
  };
  if (!is_duration(from) || !is_duration(to)) return false;
  const auto is_whole = [](const Type& duration) { return contains(duration.arguments[0].name, "int"); };
  const auto term = [](const Type& duration, std::size_t i) {
    return parse_integer<std::uint64_t>(duration.arguments[1].arguments[i].name).value_or(0);
  };
  const std::uint64_t divisor = term(from, 1) * term(to, 0);
  return !is_whole(to) || (is_whole(from) && divisor != 0 && term(from, 0) * term(to, 1) % divisor == 0);
}

/// `T0` or `U1`, as opposed to `typename T0::type`.
bool is_template_parameter(const Type& type) {
  return type.kind == Type::Kind::Dependent && type.name.size() > 1 && is_digit(type.name[1]);
}

/// Whether some choice of template arguments could make the two equal.
bool could_match(const Type& a, const Type& b) {
  if (a.kind == Type::Kind::Dependent || b.kind == Type::Kind::Dependent) return true;
  if (a.kind != b.kind || a.short_name() != b.short_name()) return false;
  if (a.arguments.size() != b.arguments.size()) return a.is_dependent() || b.is_dependent();
  return std::ranges::equal(a.arguments, b.arguments, could_match);
}

/// A type from within a class template, for one instance of that.
Type within(const Type& instance, Type type) {
  const auto position = is_template_parameter(type) && type.name[0] == 'T'
                            ? parse_integer<std::size_t>(type.name.substr(1))
                            : std::nullopt;
  if (position && *position < instance.arguments.size()) {
    Type argument = instance.arguments[*position];
    argument.is_const = argument.is_const || type.is_const;
    argument.reference = type.reference;
    return argument;
  }
  for (Type& part : type.arguments) part = within(instance, std::move(part));
  return type;
}

/// The least flexible argument that callers could pass for a parameter. For a copy or a const reference, that is a
/// const lvalue.
Type argument_for(Type parameter) {
  if (parameter.reference != Reference::None) return parameter;
  // What cannot be copied was always moved.
  const bool moves = parameter.name == "std::unique_ptr" || parameter.name == "c10::DataPtr";
  parameter.is_const = !moves;
  parameter.reference = moves ? Reference::Rvalue : Reference::Lvalue;
  return parameter;
}

bool is_c_string(const Type& type) { return type.kind == Type::Kind::Pointer && type.arguments[0].name == "char"; }

}  // namespace

Type Calls::translated(const Type& old_type) const {
  Type type = old_type;
  for (Type& part : type.arguments) part = translated(part);
  if (type.kind != Type::Kind::Named || m_before.type_named(type.name) == nullptr ||
      m_after.type_named(type.name) != nullptr)
    return type;
  const api::Meaning meaning = m_after.look_up(api::QualifiedName::of(type.name));
  if (!meaning.foreign.empty()) type.name = meaning.foreign;
  for (const api::Entity* entity : meaning.entities) {
    if (entity->is_type()) type.name = entity->name.text();
    if (entity->kind != api::Entity::Kind::Alias) continue;
    const Type target = within(type, entity->result);
    type = {target.name, target.arguments, target.kind, type.is_const, type.is_volatile, type.reference};
  }
  return type;
}

bool Calls::same(const Type& old_type, const Type& new_type) const {
  return equivalent(old_type, new_type) || equivalent(translated(old_type), new_type);
}

bool Calls::same_parameters(const api::Entity& was, const api::Entity& is) const {
  return was.has(api::qualifier::variadic) == is.has(api::qualifier::variadic) &&
         std::ranges::equal(was.parameters, is.parameters,
                            [&](const api::Parameter& a, const api::Parameter& b) { return same(a.type, b.type); });
}

bool Calls::derives_from(const Type& type, const Type& base, std::size_t depth) const {
  const api::Entity* derived = m_after.type_named(type.name);
  // No real hierarchy is so deep, and a template may derive from itself.
  constexpr std::size_t deepest = 12;
  return derived != nullptr && depth < deepest &&
         std::ranges::any_of(
             derived->bases,
             [&](const Type& parent) {
               const Type instance = within(type, parent);
               return could_match(instance, base) ||
                      (parent.name != type.name && derives_from(instance, base, depth + 1));
             });
}

bool Calls::converts_as_standard(const Type& from, const Type& to) const {
  const api::Entity* declared = m_after.type_named(from.name);
  const bool is_number = is_arithmetic(from) || (declared != nullptr && declared->has(api::qualifier::unscoped));
  if (is_arithmetic(to)) return is_number || (to.name == "bool" && from.kind == Type::Kind::Pointer);
  if (to.kind != Type::Kind::Pointer) return derives_from(from, to);
  if (from.kind != Type::Kind::Pointer && from.kind != Type::Kind::Array) return from.name == "std::nullptr_t";
  const Type& source = from.arguments[0];
  const Type& target = to.arguments[0];
  return (target.is_const || !source.is_const) &&
         (target.name == "void" || equivalent(source.decayed(), target.decayed()) || derives_from(source, target));
}

Fit Calls::converts_by_user(const Type& from, const Type& to) const {
  // The standard library is not indexed, so these are the conversions that libtorch's signatures lean on.
  const bool both_wrap = from.name == to.name && from.arguments.size() == 1 && to.arguments.size() == 1;
  if (to.name == "std::optional" && to.arguments.size() == 1) {
    if (from.name == "std::nullopt_t") return Fit::UserDefined;
    return std::max(converts(both_wrap ? argument_for(from.arguments[0]) : from, to.arguments[0], true),
                    Fit::UserDefined);
  }
  if (to.name == "std::string_view" && (from.name == "std::basic_string" || is_c_string(from))) return Fit::UserDefined;
  if (to.name == "std::basic_string" && is_c_string(from)) return Fit::UserDefined;
  if (to.name == "std::filesystem::path" && (from.name == "std::basic_string" || is_c_string(from)))
    return Fit::UserDefined;
  if (duration_converts(from, to)) return Fit::UserDefined;
  if (to.name == "std::function" && from.kind == Type::Kind::Pointer &&
      equivalent(from.arguments[0], to.arguments.at(0)))
    return Fit::UserDefined;
  const auto takes_it = [&](const Type& alternative) { return converts(from, alternative, true) < Fit::Unknown; };
  if (to.name == "std::variant" && std::ranges::any_of(to.arguments, takes_it)) return Fit::UserDefined;
  // Its constructors name their types by way of traits.
  const bool is_list = from.name == "c10::ArrayRef" || from.name == "c10::List" || from.name == "std::vector";
  if (to.name == "c10::IListRef" && is_list && from.arguments == to.arguments) return Fit::UserDefined;
  if (both_wrap && to.name.ends_with("_ptr")) {
    const bool widens = converts_as_standard(derived_from(from.arguments[0], Type::Kind::Pointer),
                                             derived_from(to.arguments[0], Type::Kind::Pointer));
    return widens ? Fit::UserDefined : Fit::None;
  }

  Fit best = Fit::None;
  for (const api::Entity* constructor : m_after.look_up({to.name, api::QualifiedName::of(to.name).leaf}).entities) {
    if (!constructor->has(api::qualifier::converts) || constructor->has(api::qualifier::deleted) ||
        constructor->parameters.empty() || constructor->access != api::Access::Public)
      continue;
    const Type parameter = within(to, constructor->parameters[0].type);
    // One that takes any type has a constraint, and a template's own name stands for a copy.
    if (parameter.kind == Type::Kind::Dependent ||
        (parameter.name == constructor->name.scope && parameter.is_dependent()))
      continue;
    const Fit fit = converts(from, parameter, false);
    best = std::min(best,
                    fit == Fit::Unknown && !from.is_dependent() ? Fit::UserDefined : std::max(fit, Fit::UserDefined));
  }
  for (const api::Entity& member : m_after.members(from.name)) {
    if (member.is_method() && member.has(api::qualifier::converts) && member.access == api::Access::Public &&
        !member.has(api::qualifier::deleted | api::qualifier::generic))
      best = std::min(best, std::max(converts_values(within(from, member.result), to, false), Fit::UserDefined));
  }
  return best;
}

Fit Calls::converts_values(const Type& from, const Type& to, bool by_user) const {
  const Type source = from.decayed();
  const Type target = to.decayed();
  if (equivalent(source, target)) return Fit::Exact;
  if ((source.is_dependent() || target.is_dependent()) && could_match(source, target)) return Fit::Unknown;
  if (converts_as_standard(source, target)) return Fit::Standard;
  return by_user ? converts_by_user(from, target) : Fit::None;
}

/// `from` is an expression: an lvalue if it is such a reference, and else a temporary.
Fit Calls::converts(const Type& from, const Type& to, bool by_user) const {
  const Fit fit = converts_values(from, to, by_user && !to.is_mutable_reference());
  const bool binds_directly = fit == Fit::Exact || (fit == Fit::Standard && derives_from(from, to));
  if (to.is_mutable_reference())
    return from.is_mutable_reference() && (binds_directly || fit == Fit::Unknown) ? fit : Fit::None;
  const bool steals =
      to.reference == Reference::Rvalue && from.reference == Reference::Lvalue && !is_template_parameter(to);
  return steals && binds_directly ? Fit::None : fit;
}

Fit Calls::passes(const Type& old_parameter, const Type& new_parameter) const {
  return same(old_parameter, new_parameter) ? Fit::Exact
                                            : converts(argument_for(translated(old_parameter)), new_parameter, true);
}

Fit Calls::yields(const Type& new_result, const Type& old_result) const {
  if (same(old_result, new_result) || old_result.name == "void") return Fit::Exact;
  Type wanted = translated(old_result);
  if (wanted.reference == Reference::Rvalue) wanted.reference = Reference::None;
  return converts(new_result, wanted, true);
}

/// The receiver's first, then each argument's. Empty if the call cannot go to `is`.
std::vector<Fit> Calls::fits(const api::Entity& was, std::size_t count, const api::Entity& is) const {
  using namespace api::qualifier;
  const bool takes_any_more =
      is.has(variadic) || (!is.parameters.empty() && is.parameters.back().type.name.ends_with("..."));
  if (count + (takes_any_more ? 1 : 0) < is.required_parameters() || (count > is.parameters.size() && !takes_any_more))
    return {};
  if (is.is_method() &&
      (!was.is_method() || (was.has(on_const) && !is.has(on_const)) || (is.has(on_rvalue) && !was.has(on_rvalue))))
    return {};
  const bool same_receiver = was.has(on_const) == is.has(on_const) && was.has(on_rvalue) == is.has(on_rvalue);
  std::vector<Fit> all{same_receiver ? Fit::Exact : Fit::Standard};
  for (std::size_t i = 0; i < count; ++i) {
    all.push_back(i < is.parameters.size() ? passes(was.parameters[i].type, is.parameters[i].type) : Fit::Unknown);
    if (all.back() == Fit::None) return {};
  }
  return all;
}

Calls::Resolution Calls::resolve(const api::Entity& was, std::size_t count, const api::Entities& overloads) const {
  std::vector<std::pair<const api::Entity*, std::vector<Fit>>> viable;
  for (const api::Entity* overload : overloads) {
    if (std::vector<Fit> all = fits(was, count, *overload); !all.empty()) viable.emplace_back(overload, std::move(all));
  }
  if (viable.empty()) return {};
  const auto cost = [&](const auto& candidate) {
    std::size_t total = 0;
    for (const Fit fit : candidate.second) total += static_cast<std::size_t>(fit);
    // Of `f(const T&)` and `f(T&&)`, the argument's kind decides.
    std::size_t respelled = 0;
    for (std::size_t i = 0; i < std::min(count, candidate.first->parameters.size()); ++i)
      respelled += same(was.parameters[i].type, candidate.first->parameters[i].type) ? 0 : 1;
    return std::tuple(std::ranges::max(candidate.second), total, candidate.first->has(api::qualifier::generic),
                      respelled);
  };
  const auto best = std::ranges::min_element(viable, {}, cost);
  Resolution result{best->first, std::ranges::max(best->second)};
  // A rival makes it ambiguous unless the best is better for some argument and worse for none.
  result.is_ambiguous =
      result.worst != Fit::Unknown && std::ranges::any_of(viable, [&](const auto& rival) {
        if (rival.first == best->first || rival.first->has(api::qualifier::generic) ||
            std::ranges::max(rival.second) == Fit::Unknown)
          return false;
        if (rival.second != best->second) return !std::ranges::equal(best->second, rival.second, std::less_equal());
        const auto value_of = [](const api::Parameter& parameter) { return parameter.type.decayed(); };
        const auto passed = [&](const api::Entity* overload) {
          return std::span(overload->parameters).first(std::min(count, overload->parameters.size()));
        };
        return rival.first->name == best->first->name &&
               (!std::ranges::equal(passed(rival.first), passed(best->first), {}, value_of, value_of) ||
                (rival.first->parameters.size() != best->first->parameters.size() && cost(rival) == cost(*best)));
      });
  return result;
}

}  // namespace tora::drift
