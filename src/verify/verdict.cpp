#include "tora/verify/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/rules/finding.hpp"
#include "tora/schema/schema.hpp"
#include "tora/verify/compare.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::verify {
namespace {

using api::Entity;
using api::Parameter;
using rules::Change;
using rules::Changes;

bool prevents_binding(const Changes& changes) { return has_error(rules::judge_for_audit(changes)); }

Entity with_plain_integers(Entity declaration) {
  const auto erase = [](const auto& recurse, api::Type& type) -> void {
    if (type.short_name() == "SymInt") type.name = "int64_t";
    for (api::Type& argument : type.arguments) recurse(recurse, argument);
  };
  for (Parameter& parameter : declaration.parameters) erase(erase, parameter.type);
  return declaration;
}

/// The errors in how the operator's `call` in `at::_ops` differs from the schema. The public function alone proves
/// nothing, since it may belong to a sibling overload.
Changes differences_from_call(const schema::Operator& op, const api::RecordedOperator& recorded) {
  Changes changes = compare_signatures(with_plain_integers(lower_call(op)), with_plain_integers(recorded.call));
  std::erase_if(changes, [](const Change& change) { return !prevents_binding({change}); });
  return changes;
}

Changes differences_from_declaration(const schema::Operator& op, const Entity& expected, const Entity& declared) {
  Changes changes = compare_signatures(expected, declared);
  // A hand-written function forwards to the method, where the receiver has no name at all.
  if (op.traits.manual_binding && op.schema.self() == 0 && !declared.is_method() && !declared.parameters.empty()) {
    std::erase_if(changes, [&](const Change& change) {
      return change.is<rules::ArgumentRenamed>() && change.argument == declared.parameters[0].name;
    });
  }
  for (Change& change : changes) {
    const auto argument = std::ranges::find(op.schema.arguments, change.argument, &schema::Argument::name);
    if (auto* type = std::get_if<rules::CppTypeChanged>(&change.what))
      type->read_only = argument != op.schema.arguments.end() && !argument->type.writes();
  }
  if (prevents_binding(changes)) return changes;
  for (std::size_t i = 0; i < declared.parameters.size(); ++i) {
    const Parameter& parameter = declared.parameters[i];
    if (expected.parameters[i].default_text.empty() && !parameter.default_text.empty())
      changes.push_back(
          {.what = rules::DefaultChanged{"", parameter.default_text}, .argument = parameter.name, .in_cpp = true});
  }
  return changes;
}

Changes differences_from_record(const schema::Operator& op, const api::RecordedOperator& recorded) {
  const auto parsed = schema::parse_schema(recorded.schema);
  if (const auto* failure = std::get_if<schema::ParseFailure>(&parsed))
    return {{rules::RecordInvalid{failure->message}}};
  return compare_schemas(op.schema, std::get<schema::Schema>(parsed));
}

/// The method of that name for a function that is not declared, or the reverse, to show as the nearest thing.
const Entity* counterpart_of(schema::Operator op, const api::Index& index) {
  op.traits.function = !op.traits.function;
  return op.schema.self() ? nearest_declaration(lower(op), index) : nullptr;
}

/// Everything in which the headers differ from the schema, with both forms and the place.
rules::Findings differences(const schema::Operator& op, const Entity& expected, const Entity* declared,
                            const api::RecordedOperator& recorded, const api::Release& release) {
  Changes changes = recorded.schema == to_string(op.schema) ? Changes() : differences_from_record(op, recorded);
  const Changes of_declaration =
      declared != nullptr ? differences_from_declaration(op, expected, *declared) : Changes();
  if (const Changes of_call = differences_from_call(op, recorded);
      !of_call.empty() && !prevents_binding(of_declaration)) {
    changes.insert(changes.end(), of_call.begin(), of_call.end());
    changes = described(std::move(changes), lower_call(op), recorded.call, recorded.call.at);
  } else if (!of_declaration.empty()) {
    changes.insert(changes.end(), of_declaration.begin(), of_declaration.end());
    changes = described(std::move(changes), expected, *declared, declared->at);
  } else if (!changes.empty()) {
    changes = described(std::move(changes), schema::make_entry(to_string(op.schema), {}),
                        schema::make_entry(recorded.schema, {}), recorded.call.at);
  }

  // The rules' remedies are for an upgrade. Here the two sides were meant to be one release.
  rules::Findings findings = rules::judge_for_audit(changes);
  for (rules::Finding& finding : findings)
    finding.remedy = fmt::format("Use the schema of this libtorch ({}).", release.build.version);
  return findings;
}

/// The findings with PyTorch as their cause: for a hand-written binding that differs from the release's own schema.
rules::Findings blamed_on_upstream(rules::Findings findings) {
  const bool is_bound = !has_error(findings);
  for (rules::Finding& finding : findings) {
    finding.cause = "PyTorch's hand-written bindings differ from its own schema. That is upstream's doing, not yours.";
    finding.remedy = fmt::format("{} To accept them all, pass --waive hand-written.",
                                 is_bound ? "The emitted code follows the declaration." : "No code is emitted.");
  }
  return findings;
}

bool same_type(const api::Parameter& a, const api::Parameter& b) { return equivalent(a.type, b.type); }

}  // namespace

std::string_view name_of(Status status) {
  return std::to_array<std::string_view>({"verified", "drifted", "mismatch", "missing", "invalid", "unverified"})
      .at(static_cast<std::size_t>(status));
}

Verdict trust(const schema::Operator& op) {
  Verdict verdict{Status::Unverified, lower(op)};
  if (op.traits.manual_binding && op.traits.function && op.schema.self()) verdict.shortcut = lower_method(op);
  return verdict;
}

Verdict missing(const schema::Operator& op, const api::Release& release, schema::Loss loss, api::Location at) {
  const Change change{
      .what = rules::OperatorMissing{release.build.version, std::move(loss)}, .before = lower(op), .at = std::move(at)};
  return {Status::Missing, std::nullopt, rules::judge_for_audit({change})};
}

Verdict verify(const schema::Operator& op, const api::Release& release) {
  const api::Index& index = *release.index;
  const Entity expected = lower(op);
  const std::string name = op.schema.name();
  const api::RecordedOperator* recorded = index.find_operator(name);
  if (recorded == nullptr) return missing(op, release);

  const Entity* declared = nearest_declaration(expected, index);
  rules::Findings findings = differences(op, expected, declared, *recorded, release);
  const auto add = [&](auto what, const Entity* shown) {
    const Entity& place = shown != nullptr ? *shown : recorded->call;
    std::ranges::move(rules::judge_for_audit(rules::described({{std::move(what)}}, expected, place, place.at)),
                      std::back_inserter(findings));
  };
  if (declared == nullptr) add(rules::DeclarationMissing{expected.name.text()}, counterpart_of(op, index));
  if (op.traits.manual_binding && recorded->schema == to_string(op.schema))
    findings = blamed_on_upstream(std::move(findings));
  if (declared == nullptr) return {Status::Mismatch, std::nullopt, std::move(findings)};
  if (const Entity* rival = rival_of(*declared, index); rival != nullptr && !has_error(findings))
    add(rules::CallAmbiguous{declared->at, rival->at}, rival);
  if (release.unexported.contains(name)) add(rules::SymbolMissing{to_string(recorded->call)}, nullptr);
  if (has_error(findings)) return {Status::Mismatch, std::nullopt, std::move(findings)};

  const Status status = findings.empty() ? Status::Verified : Status::Drifted;
  if (declared->deprecation) add(rules::Deprecated{*declared->deprecation}, declared);
  Verdict verdict{status, *declared, std::move(findings)};
  if (declared->at.file == "ATen/Functions.h" && op.schema.self()) {
    if (const Entity* method = find_declaration(lower_method(op), index)) verdict.shortcut = *method;
  }
  return verdict;
}

const Entity* nearest_declaration(const Entity& expected, const api::Index& index) {
  std::vector<const Entity*> candidates;
  for (const Entity& candidate : index.declarations(expected.name.leaf)) {
    if (candidate.is_method() != expected.is_method()) continue;
    // Overload resolution would pick this one, whatever the others are.
    if (candidate.name == expected.name && std::ranges::equal(candidate.parameters, expected.parameters, same_type))
      return &candidate;
    candidates.push_back(&candidate);
  }
  const auto distance = [&](const Entity* candidate) {
    std::size_t total = 0;
    for (const rules::Finding& finding : rules::judge_for_audit(compare_signatures(expected, *candidate))) {
      const auto* added = std::get_if<rules::ArgumentAdded>(&finding.change.what);
      const std::size_t weight = added != nullptr && added->can_be_left_out ? 100 : 300;
      total += finding.severity == rules::Severity::Error ? weight : 1;
    }
    return total;
  };
  return candidates.empty() ? nullptr : std::ranges::min(candidates, {}, distance);
}

const Entity* find_declaration(const Entity& expected, const api::Index& index) {
  const Entity* nearest = nearest_declaration(expected, index);
  return nearest != nullptr && !prevents_binding(compare_signatures(expected, *nearest)) ? nearest : nullptr;
}

const Entity* rival_of(const Entity& chosen, const api::Index& index) {
  for (const Entity& other : index.declarations(chosen.name.leaf)) {
    const std::size_t count = chosen.parameters.size();
    if (other.name == chosen.name && other.parameters.size() > count && !other.parameters[count].default_text.empty() &&
        std::equal(chosen.parameters.begin(), chosen.parameters.end(), other.parameters.begin(), same_type)) {
      return &other;
    }
  }
  return nullptr;
}

}  // namespace tora::verify
