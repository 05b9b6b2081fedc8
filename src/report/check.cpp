#include "check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "claims.hpp"
#include "mends.hpp"

namespace tora::report {
namespace {

using check::Problem;

/// Whether the report says anything else of it, or of a member of it.
bool is_concerned(const check::Check& found, const check::Input& input) {
  const auto is_within = [&](const auto& place) { return place.file.starts_with(input.path); };
  return std::ranges::any_of(found.outcome.unchecked, is_within) ||
         std::ranges::any_of(found.outcome.problems,
                             [&](const Problem& problem) { return std::ranges::any_of(problem.uses, is_within); });
}

/// Which flags a verdict is for.
void add_configuration(const check::Check& found, Facts& facts) {
  const check::Configuration& configuration = found.outcome.configuration;
  const std::string version =
      configuration.captured_for.empty() ? "" : ", as for torch " + join(configuration.captured_for, " and ");
  if (!configuration.databases.empty())
    facts.emplace_back("flags", "from " + join(configuration.databases, ", ") + version);
  std::vector<std::string> for_cuda;
  std::ranges::set_difference(configuration.assumed_for_cuda, configuration.assumed, std::back_inserter(for_cuda));
  if (!configuration.assumed.empty())
    facts.emplace_back("flags", "assumed: " + join(configuration.assumed, " ", shell_quoted));
  if (!for_cuda.empty()) facts.emplace_back("flags", "assumed for CUDA: " + join(for_cuda, " ", shell_quoted));
  for (const std::string& command : configuration.to_learn)
    facts.emplace_back("flags", "for the real ones, run: " + command);
  if (!configuration.toolkits.empty()) facts.emplace_back("headers", join(configuration.toolkits, ", "));
}

Facts source_facts(const check::Check& found) {
  std::map<std::string_view, NameSet> kinds;
  for (const check::Input& input : found.inputs) kinds[input.kind].insert(input.path);
  Facts facts{{"covered", join(kinds, ", ", [](const auto& kind) {
                 return count_of(kind.second.size(), std::string(kind.first) + " file");
               })}};
  std::ranges::move(mend_facts(found), std::back_inserter(facts));
  if (!found.from.empty()) facts.emplace_back("from", found.from);
  std::ranges::move(build_facts(found), std::back_inserter(facts));
  add_configuration(found, facts);
  return facts;
}

void add_inactive_facts(const check::Check& found, const Style& style, Facts& facts) {
  constexpr std::size_t most_conditions = 20;
  std::map<std::string, std::vector<api::Site>> by_condition;
  for (const api::Branch& branch : found.inactive) by_condition[branch.condition].push_back(branch.at);
  std::size_t shown = 0;
  for (const auto& [condition, places] : by_condition) {
    if (++shown > most_conditions && !style.verbose)
      return void(facts.emplace_back("inactive", "... --verbose lists them all"));
    const std::string more = places.size() > 1 ? fmt::format(" and {} more", places.size() - 1) : "";
    facts.emplace_back("inactive", fmt::format("#if {}, at {}:{}{}", condition, places[0].file, places[0].line, more));
  }
}

void add_binary_facts(const check::Check& found, Facts& facts) {
  std::vector<std::string> stable;
  std::vector<std::string> unrelated;
  for (const check::Input& input : found.inputs) {
    if (input.stable_abi == true) stable.push_back(input.path);
    if (input.stable_abi && !input.imports_libtorch && !is_concerned(found, input)) unrelated.push_back(input.path);
  }
  const auto add = [&](const char* label, const std::vector<std::string>& files, const char* of_one,
                       const char* of_many) {
    constexpr std::size_t most_named = 3;
    if (files.size() > most_named)
      return void(facts.emplace_back(label, count_of(files.size(), "binary file") + of_many));
    for (const std::string& file : files) facts.emplace_back(label, file + of_one);
  };
  add("stable", stable, " keeps to the stable ABI", " keep to the stable ABI");
  add("unrelated", unrelated, " imports nothing from libtorch", " import nothing from libtorch");
}

}  // namespace

std::string check_title(const check::Check& found) { return "Check against libtorch " + join(found.releases, ", "); }

std::string verdict_text(const check::Check& found, const std::string& release) {
  const check::Verdict verdict = found.verdict_on(release);
  const bool is_waived = (verdict == check::Verdict::Breaks || verdict == check::Verdict::AtRisk) &&
                         std::ranges::none_of(found.outcome.problems, [&](const Problem& problem) {
                           return problem.release == release && problem.verdict() == verdict && !problem.finding.waiver;
                         });
  return fmt::format("{}{}", name_of(verdict), is_waived ? " (waived)" : "");
}

Facts setting_facts(const check::Check& found) {
  Facts facts = source_facts(found);
  add_binary_facts(found, facts);
  return facts;
}

Facts closing_facts(const check::Check& found, const Style& style) {
  Facts facts = source_facts(found);
  add_inactive_facts(found, style, facts);
  add_binary_facts(found, facts);
  for (const std::string& limit : found.outcome.limits) facts.emplace_back("limit", limit);
  return facts;
}

std::string render(const check::Check& check, const Project& project, const Style& style) {
  switch (style.format) {
    case Format::Json: return check_json(check);
    case Format::Markdown: return check_markdown(check, project);
    case Format::Html: return check_html(check, project);
    case Format::JUnit: return to_junit(check_model(check, project), chapters_of(check, project));
    case Format::Sarif:
      return to_sarif(check_model(check, project), project, chapters_of(check, project), check_summary(check));
    default: return check_text(check, style, project);
  }
}

}  // namespace tora::report
