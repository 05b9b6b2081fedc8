#include "tora/verify/verdict.hpp"

#include <fmt/core.h>

#include "tora/schema/parser.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/compare.hpp"
#include "tora/verify/lowering.hpp"
#include "tora/verify/overloads.hpp"

namespace tora::verify {
namespace {

using api::Entity;
using api::Parameter;

Entity with_plain_integers(Entity declaration) {
  const auto erase = [](const auto& recurse, api::Type& type) -> void {
    if (type.short_name() == "SymInt") type.name = "int64_t";
    for (api::Type& argument : type.arguments) recurse(recurse, argument);
  };
  for (Parameter& parameter : declaration.parameters) erase(erase, parameter.type);
  return declaration;
}

/// The public function may belong to a sibling overload. The operator's own `call` tells.
Findings differences_from_call(const schema::Operator& op, const api::RecordedOperator& recorded) {
  Findings findings = compare_signatures(with_plain_integers(lower_call(op)), with_plain_integers(recorded.call));
  std::erase_if(findings, [](const Finding& finding) { return finding.severity != Severity::Error; });
  return findings;
}

Findings differences_from_declaration(const schema::Operator& op, const Entity& expected, const Entity& declared) {
  Findings findings = compare_signatures(expected, declared);
  // A hand-written function forwards to the method, where the receiver has no name at all.
  if (op.traits.manual_binding && op.schema.self() == 0 && !declared.is_method() && !declared.parameters.empty()) {
    std::erase_if(findings, [&](const Finding& finding) {
      return finding.rule == Rule::ArgumentRenamed && finding.argument == declared.parameters[0].name;
    });
  }
  for (Finding& finding : findings) {
    // Constness is a spelling only where the schema admits to the write.
    const auto argument = std::ranges::find(op.schema.arguments, finding.argument, &schema::Argument::name);
    if (finding.rule == Rule::ConstnessChanged && argument != op.schema.arguments.end() && !argument->type.writes()) {
      finding.severity = Severity::Error;
    }
  }
  for (std::size_t i = 0; !has_error(findings) && i < declared.parameters.size(); ++i) {
    const Parameter& parameter = declared.parameters[i];
    if (expected.parameters[i].default_text.empty() && !parameter.default_text.empty()) {
      findings.emplace_back(Rule::DefaultAdded,
                            fmt::format("'{}' has the C++ default {}.", parameter.name, parameter.default_text),
                            parameter.name);
    }
  }
  return findings;
}

/// Only the AST decides whether code is emitted, so these are warnings. A move is the exception: it can hide behind
/// equal types.
Findings differences_from_record(const schema::Operator& op, const api::RecordedOperator& recorded) {
  if (recorded.schema == to_string(op.schema)) return {};
  const auto parsed = schema::parse_schema(recorded.schema);
  Findings findings;
  if (const auto* failure = std::get_if<schema::ParseFailure>(&parsed)) {
    findings.emplace_back(Rule::SchemaInvalid,
                          fmt::format("The schema that the headers record does not parse: {}.", failure->message));
  } else {
    findings = compare_schemas(op.schema, std::get<schema::Schema>(parsed));
  }
  for (Finding& finding : findings)
    finding.severity =
        finding.rule == Rule::ArgumentMoved || finding.rule == Rule::ResultMoved ? Severity::Error : Severity::Warning;
  return findings;
}

/// A method of that name is the likeliest thing that the user wants in place of a function, and the reverse.
const Entity* counterpart_of(schema::Operator op, const api::Index& index) {
  op.traits.function = !op.traits.function;
  return op.schema.self() ? nearest_declaration(lower(op), index) : nullptr;
}

void describe_forms(std::span<Finding> findings, const std::string& old_form, const std::string& new_form,
                    const Entity& place) {
  for (Finding& finding : findings) {
    finding.old_form = old_form;
    finding.new_form = new_form;
    finding.file = place.at.file;
    finding.line = place.at.line;
  }
}

/// Everything in which the headers differ from the schema, with both forms and the place.
Findings differences(const schema::Operator& op, const Entity& expected, const Entity* declared,
                     const api::RecordedOperator& recorded, const api::Release& release) {
  Findings findings = differences_from_record(op, recorded);
  Findings of_cpp = declared != nullptr ? differences_from_declaration(op, expected, *declared) : Findings();
  if (Findings of_call = differences_from_call(op, recorded); !of_call.empty() && !has_error(of_cpp)) {
    merge_findings(findings, std::move(of_call));
    describe_forms(findings, to_string(lower_call(op)), to_string(recorded.call), recorded.call);
  } else if (of_cpp.empty()) {
    describe_forms(findings, to_string(op.schema), recorded.schema, recorded.call);
  } else {
    merge_findings(findings, std::move(of_cpp));
    describe_forms(findings, to_string(expected), to_string(*declared), *declared);
  }
  const bool other_release = recorded.schema != to_string(op.schema) || !op.traits.manual_binding;
  for (Finding& finding : findings) {
    finding.severity = std::max(finding.severity, Severity::Warning);
    finding.breaks = audience::nobody;
    if (other_release) {
      finding.remedy = fmt::format("Use the schema of this libtorch ({}).", release.build.version);
    } else {
      finding.remedy =
          has_error(findings)
              ? "This binding is written by hand and differs from its schema. Leave it out, or bind it by hand."
              : "This binding is written by hand. The emitted code follows the declaration, so nothing needs to "
                "change.";
    }
  }
  return findings;
}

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

Verdict verify(const schema::Operator& op, const api::Release& release) {
  const api::Index& index = *release.index;
  const Entity expected = lower(op);
  const std::string name = op.schema.name();
  const api::RecordedOperator* recorded = index.find_operator(name);
  if (recorded == nullptr) {
    Finding finding(Rule::OperatorMissing,
                    fmt::format("The headers of libtorch {} do not have this operator.", release.build.version));
    finding.old_form = to_string(expected);
    return {Status::Missing, std::nullopt, {std::move(finding)}};
  }

  const Entity* declared = nearest_declaration(expected, index);
  Findings findings = differences(op, expected, declared, *recorded, release);
  const auto add = [&](Finding finding, const Entity* shown) {
    const Entity& place = shown != nullptr ? *shown : recorded->call;
    describe_forms({&findings.emplace_back(std::move(finding)), 1}, to_string(expected), to_string(place), place);
  };
  if (declared == nullptr) {
    add({Rule::DeclarationMissing,
         fmt::format("The headers know this operator, but declare no {}.", expected.name.text())},
        counterpart_of(op, index));
    return {Status::Mismatch, std::nullopt, std::move(findings)};
  }
  if (const Entity* rival = rival_of(*declared, index); rival != nullptr && !has_error(findings)) {
    add({Rule::CallAmbiguous, fmt::format("A call would fit both {} and {}.", declared->at.text(), rival->at.text())},
        rival);
  }
  if (release.unexported.contains(name)) {
    add({Rule::SymbolMissing, fmt::format("libtorch_cpu.so does not export {}.", recorded->symbol)}, nullptr);
  }
  if (has_error(findings)) return {Status::Mismatch, std::nullopt, std::move(findings)};

  const Status status = findings.empty() ? Status::Verified : Status::Drifted;
  if (declared->deprecation)
    add({Rule::Deprecated, std::string(trim("It is deprecated. " + *declared->deprecation))}, declared);
  Verdict verdict{status, *declared, std::move(findings)};
  if (declared->at.file == "ATen/Functions.h" && op.schema.self()) {
    if (const Entity* method = find_declaration(lower_method(op), index)) verdict.shortcut = *method;
  }
  return verdict;
}

}  // namespace tora::verify
