// What changed at a place that compiles on both releases.
#include <algorithm>

#include "comparison.hpp"
#include "tora/targets/counterparts.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::check {
namespace {

using rules::Changes;

/// Whether it is another function, and not the same one with other parameters.
bool is_other_overload(const api::Declaration& was, const api::Declaration& is, const ParsePair& parses) {
  if (was.is_libtorchs() != is.is_libtorchs()) return true;
  if (was.signature == is.signature) return false;
  const auto has = [](const api::Usage& usage, const api::Declaration& function) {
    const auto found = usage.overloads.find(function.entity.name.text());
    return found != usage.overloads.end() && found->second.contains(function.signature);
  };
  const auto value_of = [](const api::Parameter& parameter) { return parameter.type.decayed(); };
  // A template may have taken the place of a function for the very same types.
  if (std::ranges::equal(was.entity.parameters, is.entity.parameters, api::equivalent, value_of, value_of))
    return false;
  const bool is_from_elsewhere = was.entity.name != is.entity.name && !was.entity.has(api::qualifier::member);
  return has(parses.after, was) || has(parses.before, is) || is_from_elsewhere;
}

/// The place of a type among those that hold ever more numbers, or nothing.
std::optional<std::size_t> capacity_of(std::string_view type) {
  constexpr auto ladder =
      std::to_array<std::string_view>({"bool", "int8_t", "int16_t", "int32_t", "int64_t", "float", "double"});
  const auto* found = std::ranges::find(ladder, without_prefix(type, "u"));
  return found != ladder.end() ? std::optional(found - ladder.begin()) : std::nullopt;
}

void compare_arguments(const api::Entity& was, const api::Entity& is, const api::Use& use, Changes& changes) {
  const std::size_t given = std::min({use.arguments.size(), was.parameters.size(), is.parameters.size()});
  std::vector<std::string> moved;
  for (std::size_t i = 0; i < given; ++i) {
    const api::Parameter& a = was.parameters[i];
    const api::Parameter& b = is.parameters[i];
    if (a.name != b.name && !a.name.empty() && std::ranges::count(is.parameters, a.name, &api::Parameter::name) != 0)
      moved.push_back(a.name);
    const std::optional<std::size_t> now = capacity_of(b.type.name);
    if (now && now < capacity_of(a.type.name) && now < capacity_of(use.arguments[i]))
      changes.push_back({rules::ArgumentNarrowed{a.type.name, b.type.name}, b.name});
  }
  if (!moved.empty()) changes = {{.what = rules::ArgumentsMoved{moved}, .argument = moved.front(), .in_cpp = true}};
}

void compare_default(const api::Parameter& was, const api::Parameter& is, Changes& changes) {
  if (!was.default_text.empty() && !is.default_text.empty() && !verify::same_default(was, is))
    changes.push_back(
        {.what = rules::DefaultChanged{was.default_text, is.default_text}, .argument = is.name, .in_cpp = true});
}

Changes compare_calls(const api::Declaration& was, const api::Declaration& is, const api::Use& use,
                      const ParsePair& parses) {
  if (is_other_overload(was, is, parses)) return {{rules::OverloadChanged{}}};
  Changes changes;
  compare_arguments(was.entity, is.entity, use, changes);
  const std::vector<api::Parameter>& old_ones = was.entity.parameters;
  for (std::size_t i = use.arguments.size(); i < is.entity.parameters.size(); ++i) {
    const api::Parameter& parameter = is.entity.parameters[i];
    const auto named = std::ranges::find(old_ones, parameter.name, &api::Parameter::name);
    if (named != old_ones.end() && !parameter.name.empty()) {
      compare_default(*named, parameter, changes);
    } else if (i < old_ones.size() && equivalent(old_ones[i].type, parameter.type)) {
      compare_default(old_ones[i], parameter, changes);
    }
  }
  for (const api::Parameter& member : is.values) {
    const auto named = std::ranges::find(was.values, member.name, &api::Parameter::name);
    if (named != was.values.end()) compare_default(*named, member, changes);
  }
  return changes;
}

Changes compare_numbers(const api::Declaration& was, const api::Declaration& is) {
  using Number = std::optional<std::int64_t>;
  const auto renumbered = [](const std::string& enumerator, Number before, Number after,
                             const std::string& enumeration) {
    const rules::Cause cause{rules::Cause::Kind::Renumbered, enumeration};
    return Changes{{.what = rules::Renumbered{before.value_or(0), after.value_or(0)},
                    .argument = enumerator,
                    .cause = enumeration.empty() ? rules::Cause() : cause}};
  };
  if (was.entity.number != is.entity.number)
    return renumbered(was.entity.name.leaf, was.entity.number, is.entity.number, was.entity.result.name);
  const auto number_of = [](const api::Parameter& value) { return parse_integer<std::int64_t>(value.default_text); };
  for (const api::Parameter& value : was.values) {
    const auto now = std::ranges::find(is.values, value.name, &api::Parameter::name);
    // These only count the others.
    const bool is_a_mark = value.name.starts_with("Num") || value.name.starts_with("COMPILE_TIME_MAX");
    if (now != is.values.end() && now->default_text != value.default_text && !is_a_mark)
      return renumbered(value.name, number_of(value), number_of(*now), was.entity.name.text());
  }
  return {};
}

Changes compare(const api::Declaration& was, const api::Declaration& is, const api::Use& use, const ParsePair& parses) {
  if (!was.is_libtorchs() && !is.is_libtorchs()) return {};
  switch (use.kind) {
    case api::UseKind::Default:
    case api::UseKind::Call: return compare_calls(was, is, use, parses);
    case api::UseKind::Number: return compare_numbers(was, is);
    case api::UseKind::Override:
      return was.is_libtorchs() == is.is_libtorchs() ? Changes()
                                                     : Changes{{rules::OverrideChanged{was.is_libtorchs()}}};
    default: return {};
  }
}

/// Finds an operator's argument that has a new name and may mean something else. A call goes by position, so it still
/// hands its value to that one.
Changes compare_meanings(const api::Entity& was, const api::Entity& is, const api::Use& use,
                         const ReleasePair& releases) {
  const std::size_t given = std::min({use.arguments.size(), was.parameters.size(), is.parameters.size()});
  for (std::size_t i = 0; i < given; ++i) {
    const std::string& old_name = was.parameters[i].name;
    if (old_name == is.parameters[i].name || operator_called_by(is).empty()) continue;
    // Without the schemas, nothing shows that it means the same.
    if (releases.from.operators().empty() || releases.to.operators().empty())
      return {{rules::ArgumentRenamed{old_name}, is.parameters[i].name}};
    for (const schema::Entry* before : releases.from.overloads_of(operator_called_by(is))) {
      const auto after = releases.to.operators().find(before->name);
      if (!before->op || after == releases.to.operators().end() || !after->second.op) continue;
      const schema::Schema& schema = before->op->schema;
      const auto argument = std::ranges::find(schema.arguments, old_name, &schema::Argument::name);
      const auto index = static_cast<std::size_t>(argument - schema.arguments.begin());
      if (argument != schema.arguments.end() &&
          targets::counterparts(schema, after->second.op->schema).arguments[index].maybe)
        return {{rules::ArgumentRenamed{old_name}, is.parameters[i].name}};
    }
  }
  return {};
}

/// What the new release says of a declaration, whatever the old one did. `was` may be null.
void judge_alone(const api::Use& use, const api::Entity* was, const ParsePair& parses, const ReleasePair& releases,
                 Outcome& outcome) {
  const api::Declaration& declared = parses.after.target_of(use);
  const api::Entity& is = declared.entity;
  const std::string base = operator_called_by(is);
  const std::optional<std::string> warning =
      is.deprecation || base.empty() ? is.deprecation : releases.to.release().known.deprecation_of(base);
  if (warning) {
    const rules::Deprecated mark{.note = *warning, .synonym = declared.forwards_to};
    Problem& problem = outcome.add(is.name.text(), {mark}, use.at, rules::Effect::Runs);
    problem.mentions = mentions_of(use, parses);
    problem.is_old = (was != nullptr && was->deprecation) || releases.from.release().known.deprecation_of(base);
  }
  if (base.empty()) return;
  try {
    if (const std::optional<rules::Finding>& loss = releases.operators.kernel_loss_of(base))
      outcome.add(is.name.text(), *loss, use.at, rules::Effect::Runs);
  } catch (const Error& error) {
    outcome.unchecked.push_back(
        {use.at.file, "The kernels of its operators were not compared, since " + std::string(error.what()) + ".",
         error.remedy()});
  }
}

}  // namespace

void judge_uses(const ParsePair& parses, const ReleasePair& releases, Outcome& outcome) {
  for (const api::Use& use : parses.after.uses) {
    const api::Declaration& is = parses.after.target_of(use);
    const auto is_told = [&](const api::Diagnostic& error) {
      const bool is_of_it = error.kind == api::DiagnosticKind::Deprecated ? error.name == is.entity.name
                                                                          : use.kind == api::UseKind::Override;
      return is_of_it && error.at.file == use.at.file && error.at.line >= use.at.line && error.at.line <= use.end_line;
    };
    if (use.kind == api::UseKind::Candidate || std::ranges::any_of(parses.after.errors, is_told)) continue;
    const api::Use* earlier = parses.earlier(use);
    if (is.is_libtorchs() && use.kind != api::UseKind::Number)
      judge_alone(use, earlier != nullptr ? &parses.before.target_of(*earlier).entity : nullptr, parses, releases,
                  outcome);
    if (earlier == nullptr || !use.is_spelled) continue;
    const api::Declaration& was = parses.before.target_of(*earlier);
    Changes changes = compare(was, is, use, parses);
    if (changes.empty() && use.kind == api::UseKind::Call && !operator_called_by(is.entity).empty())
      changes = compare_meanings(was.entity, is.entity, use, releases);
    for (const rules::Change& change : described(std::move(changes), was.entity, is.entity, is.entity.at)) {
      const std::string entity = change.cause ? change.cause.name : (was.is_libtorchs() ? was : is).entity.name.text();
      outcome.add(entity, change, use.at, rules::Effect::Runs);
    }
  }
}

}  // namespace tora::check
