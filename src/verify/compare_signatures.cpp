#include <fmt/core.h>

#include "alignment.hpp"
#include "tora/verify/compare.hpp"
#include "tora/verify/literals.hpp"

namespace tora::verify {
namespace {

using api::Type;

/// `type` with one form for each set of spellings that a binding can use alike.
Type blurred(const Type& type, bool is_result) {
  if (type.kind != Type::Kind::Named) return type.decayed();
  Type plain{std::string(type.short_name())};
  if (plain.name == "TensorBase") plain.name = "Tensor";
  if (plain.name == "IListRef") plain.name = "ArrayRef";
  if (is_result && plain.name == "int8_t") plain.name = "int64_t";
  for (const Type& argument : type.arguments) plain.arguments.push_back(blurred(argument, is_result));
  if (type.reference == Type::Reference::Rvalue) plain.reference = type.reference;
  return plain;
}

bool accepts_more(const Type& before, const Type& after) {
  const std::string_view name = after.short_name();
  if (name == "OptionalArrayRef") return before.short_name() == "ArrayRef" && before.arguments == after.arguments;
  if (name == "optional") return after.arguments.size() == 1 && equivalent(before.decayed(), after.arguments[0]);
  return name == "Scalar" && (before.name == "int64_t" || before.name == "double");
}

void compare_parameter_types(const api::Parameter& before, const api::Parameter& after, Findings& findings) {
  if (equivalent(before.type, after.type)) return;
  const bool now_written = after.type.is_mutable_reference() && !before.type.is_mutable_reference();
  Rule rule = accepts_more(before.type, after.type) ? Rule::ArgumentTypeWidened : Rule::ArgumentTypeChanged;
  if (blurred(before.type, false) == blurred(after.type, false)) {
    rule = before.type.is_mutable_reference() || now_written ? Rule::ConstnessChanged : Rule::CppTypeChanged;
  }
  Finding& finding = findings.emplace_back(rule,
                                           fmt::format("The C++ type of '{}' went from {} to {}.", after.name,
                                                       to_short_string(before.type), to_short_string(after.type)),
                                           after.name);
  const bool narrower_list = before.type.short_name() == "IListRef" && after.type.short_name() == "ArrayRef";
  if (now_written || narrower_list) finding.breaks = audience::source;
}

void compare_result_types(const Type& before, const Type& after, Findings& findings) {
  if (equivalent(before, after)) return;
  Rule rule = Rule::ResultChanged;
  if (blurred(before, true) == blurred(after, true)) {
    rule =
        before.is_mutable_reference() || after.is_mutable_reference() ? Rule::ConstnessChanged : Rule::CppTypeChanged;
  }
  Finding& finding = findings.emplace_back(
      rule, fmt::format("The C++ result went from {} to {}.", to_short_string(before), to_short_string(after)),
      the_results);
  if (before.is_mutable_reference()) finding.breaks = audience::source;
}

}  // namespace

Findings compare_signatures(const api::Entity& before, const api::Entity& after) {
  const Alignment alignment = align(before.parameters, after.parameters);
  Findings findings = layout_findings(before.parameters, after.parameters, alignment, [&](std::size_t added) {
    return !after.parameters[added].default_text.empty() && added >= before.parameters.size();
  });
  for (const Alignment::Match& match : alignment.matches) {
    const api::Parameter& old_parameter = before.parameters[match.before];
    const api::Parameter& new_parameter = after.parameters[match.after];
    compare_parameter_types(old_parameter, new_parameter, findings);
    if (!old_parameter.default_text.empty() && !new_parameter.default_text.empty() &&
        !same_default(old_parameter, new_parameter)) {
      findings.emplace_back(Rule::DefaultChanged,
                            fmt::format("The C++ default of '{}' went from {} to {}.", new_parameter.name,
                                        old_parameter.default_text, new_parameter.default_text),
                            new_parameter.name);
    }
  }
  compare_result_types(before.result, after.result, findings);
  // A result follows the constness of the argument that it refers to.
  const auto is_constness = [](const Finding& finding) { return finding.rule == Rule::ConstnessChanged; };
  if (std::ranges::count_if(findings, is_constness) > 1 && is_constness(findings.back()) &&
      findings.back().argument == the_results) {
    std::ranges::find_if(findings, is_constness)->breaks |= findings.back().breaks;
    findings.pop_back();
  }
  for (Finding& finding : findings) {
    if ((info(finding.rule).always_breaks & audience::schema) != 0 && finding.rule != Rule::ArgumentRenamed)
      finding.breaks = audience::source;
  }
  return findings;
}

void merge_findings(Findings& of_schema, Findings of_cpp) {
  const auto explained = static_cast<std::ptrdiff_t>(of_schema.size());
  for (Finding& finding : of_cpp) {
    const auto explains = [&](const Finding& other) {
      if (finding.rule == Rule::ArgumentMoved) return other.rule == finding.rule;
      const bool about_types = (info(other.rule).may_break & audience::binary) != 0 &&
                               (info(finding.rule).may_break & audience::binary) != 0;
      return other.argument == finding.argument && (other.rule == finding.rule || about_types);
    };
    const auto cause = std::find_if(of_schema.begin(), of_schema.begin() + explained, explains);
    if (cause == of_schema.begin() + explained) {
      of_schema.push_back(std::move(finding));
    } else {
      cause->breaks |= finding.breaks;
      cause->severity = std::max(cause->severity, finding.severity);
    }
  }
}

}  // namespace tora::verify
