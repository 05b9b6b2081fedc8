#include "tora/verify/compare.hpp"

#include <fmt/core.h>

#include "alignment.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::verify {
namespace {

/// What differs in the names and the order, alike for schemas and declarations.
template <class Item, class CanBeLeftOut>
Findings layout_findings(const std::vector<Item>& before, const std::vector<Item>& after, const Alignment& alignment,
                         CanBeLeftOut can_be_left_out) {
  Findings findings;
  std::vector<std::string> moved;
  for (const Alignment::Match& match : alignment.matches) {
    const std::string& old_name = before[match.before].name;
    const std::string& new_name = after[match.after].name;
    if (match.moved && match.before != match.after) moved.push_back(new_name);
    if (old_name != new_name && !old_name.empty() && !new_name.empty()) {
      findings.emplace_back(Rule::ArgumentRenamed, fmt::format("The argument '{}' became '{}'.", old_name, new_name),
                            new_name);
    }
  }
  if (!moved.empty()) {
    findings.emplace_back(Rule::ArgumentMoved, fmt::format("These arguments changed places: {}.", join(moved, ", ")),
                          moved.front());
  }
  for (const std::size_t i : alignment.removed) {
    findings.emplace_back(Rule::ArgumentRemoved, fmt::format("The argument '{}' is gone.", to_string(before[i])),
                          before[i].name);
  }
  for (const std::size_t i : alignment.added) {
    findings.emplace_back(can_be_left_out(i) ? Rule::ArgumentAdded : Rule::RequiredArgumentAdded,
                          fmt::format("There is one more argument, '{}'.", to_string(after[i])), after[i].name);
  }
  return findings;
}

schema::Type without_symbols(schema::Type type) {
  if (type.base == schema::BaseType::SymInt) type.base = schema::BaseType::Int;
  if (type.base == schema::BaseType::SymBool) type.base = schema::BaseType::Bool;
  return type;
}

/// Whether every value of `narrow` is one of `wide`.
bool is_subtype(const schema::Type& narrow, const schema::Type& wide) {
  using enum schema::BaseType;
  if (narrow == wide) return true;
  if (wide.is_optional()) return is_subtype(narrow.required(), wide.inner());
  return wide.is(Scalar) && (narrow.is(Int) || narrow.is(Float));
}

void compare_types(const schema::Type& before, const schema::Type& after, const std::string& name, bool is_result,
                   Findings& findings) {
  if (before == after) return;
  const auto report = [&](Rule rule) {
    const std::string subject = is_result ? "A result" : fmt::format("The type of '{}'", name);
    findings.emplace_back(rule, fmt::format("{} went from {} to {}.", subject, to_string(before), to_string(after)),
                          name);
  };
  const schema::Type old_shape = without_symbols(before.shape());
  const schema::Type new_shape = without_symbols(after.shape());
  if (old_shape != new_shape) {
    const bool compatible = is_result ? is_subtype(new_shape, old_shape) : is_subtype(old_shape, new_shape);
    if (!compatible) {
      report(is_result ? Rule::ResultChanged : Rule::ArgumentTypeChanged);
      return;
    }
    report(is_result ? Rule::ResultNarrowed : Rule::ArgumentTypeWidened);
  } else if (before.base != after.base) {
    report(Rule::SymIntChanged);
  }
  if (before.list_size() != after.list_size()) report(Rule::ListLengthChanged);
  if (before.alias != after.alias) report(Rule::AliasChanged);
}

void compare_arguments(const schema::Argument& before, const schema::Argument& after, Findings& findings) {
  const std::string& name = after.name;
  compare_types(before.type, after.type, name, false, findings);
  if (before.keyword_only != after.keyword_only) {
    findings.emplace_back(after.keyword_only ? Rule::MadeKeywordOnly : Rule::MadePositional,
                          fmt::format("'{}' became {}.", name, after.keyword_only ? "keyword-only" : "positional"),
                          name);
  }
  const auto& old_default = before.default_value;
  const auto& new_default = after.default_value;
  if (old_default && new_default) {
    if (old_default->value == new_default->value || old_default->text == new_default->text) return;
    findings.emplace_back(
        Rule::DefaultChanged,
        fmt::format("The default of '{}' went from {} to {}.", name, old_default->text, new_default->text), name);
  } else if (old_default) {
    findings.emplace_back(Rule::DefaultRemoved, fmt::format("'{}' lost its default, {}.", name, old_default->text),
                          name);
  } else if (new_default) {
    findings.emplace_back(Rule::DefaultAdded, fmt::format("'{}' gained the default {}.", name, new_default->text),
                          name);
  }
}

void compare_results(const schema::Schema& before, const schema::Schema& after, Findings& findings) {
  const auto report = [&](Rule rule) {
    findings.emplace_back(
        rule, fmt::format("The results went from {} to {}.", results_to_string(before), results_to_string(after)),
        the_results);
  };
  if (before.results.size() != after.results.size()) {
    report(Rule::ResultChanged);
    return;
  }
  for (std::size_t i = 0; i < before.results.size(); ++i)
    compare_types(before.results[i].type, after.results[i].type, the_results, true, findings);
  if (std::ranges::equal(before.results, after.results, {}, &schema::Result::name, &schema::Result::name)) return;
  const auto displaced = [](const Alignment::Match& match) { return match.before != match.after; };
  report(std::ranges::any_of(align(before.results, after.results).matches, displaced) ? Rule::ResultMoved
                                                                                      : Rule::ResultRenamed);
}

using headers::CppType;

/// `type` with one form for each set of spellings that a binding can use alike.
CppType blurred(const CppType& type, bool is_result) {
  CppType plain{std::string(type.short_name())};
  if (plain.name == "TensorBase") plain.name = "Tensor";
  if (plain.name == "IListRef") plain.name = "ArrayRef";
  if (is_result && plain.name == "int8_t") plain.name = "int64_t";
  for (const CppType& argument : type.arguments) plain.arguments.push_back(blurred(argument, is_result));
  if (type.reference == CppType::Reference::Rvalue) plain.reference = type.reference;
  return plain;
}

bool accepts_more(const CppType& before, const CppType& after) {
  const std::string_view name = after.short_name();
  if (name == "OptionalArrayRef") return before.short_name() == "ArrayRef" && before.arguments == after.arguments;
  if (name == "optional") return after.arguments.size() == 1 && equivalent(before.decayed(), after.arguments[0]);
  return name == "Scalar" && (before.name == "int64_t" || before.name == "double");
}

void compare_parameter_types(const headers::Parameter& before, const headers::Parameter& after, Findings& findings) {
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

void compare_result_types(const CppType& before, const CppType& after, Findings& findings) {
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

Findings compare_schemas(const schema::Schema& before, const schema::Schema& after) {
  if (before == after) return {};
  const Alignment alignment = align(before.arguments, after.arguments);
  Findings findings = layout_findings(before.arguments, after.arguments, alignment, [&](std::size_t added) {
    const auto displaced = [&](const Alignment::Match& match) {
      return match.after > added && !after.arguments[match.after].is_out();
    };
    return after.arguments[added].default_value && std::ranges::none_of(alignment.matches, displaced);
  });
  for (const Alignment::Match& match : alignment.matches)
    compare_arguments(before.arguments[match.before], after.arguments[match.after], findings);
  compare_results(before, after, findings);
  return findings;
}

Findings compare_signatures(const headers::Declaration& before, const headers::Declaration& after) {
  const Alignment alignment = align(before.parameters, after.parameters);
  Findings findings = layout_findings(before.parameters, after.parameters, alignment, [&](std::size_t added) {
    return !after.parameters[added].default_text.empty() && added >= before.parameters.size();
  });
  for (const Alignment::Match& match : alignment.matches) {
    const headers::Parameter& old_parameter = before.parameters[match.before];
    const headers::Parameter& new_parameter = after.parameters[match.after];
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
