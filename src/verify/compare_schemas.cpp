#include <fmt/core.h>

#include "alignment.hpp"
#include "tora/verify/compare.hpp"

namespace tora::verify {
namespace {

void compare_types(const schema::Type& before, const schema::Type& after, const std::string& name, bool is_result,
                   Findings& findings) {
  if (before == after) return;
  const auto report = [&](Rule rule) {
    const std::string subject = is_result ? "A result" : fmt::format("The type of '{}'", name);
    findings.emplace_back(rule, fmt::format("{} went from {} to {}.", subject, to_string(before), to_string(after)),
                          name);
  };
  if (!is_subtype(before, after) || !is_subtype(after, before)) {
    const bool compatible = is_result ? is_subtype(after, before) : is_subtype(before, after);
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

}  // namespace tora::verify
