// The report of a check. It leads with the verdicts, and has one block for each cause.
#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>

#include "claims.hpp"
#include "digest.hpp"
#include "mends.hpp"
#include "stability.hpp"
#include "tora/targets/manifest.hpp"

namespace tora::report {
namespace {

using check::Problem;

constexpr std::size_t most_listed = 10;

/// A long line is cut.
Use use_at(const api::Site& site, const Project& project) {
  return {site, fmt::format("{:.100}", trim(project.line_at(site)))};
}

/// A waiver keeps a run from failing, but does not make anything hold.
std::string verdict_text(const check::Check& found, const std::string& release) {
  const check::Verdict verdict = found.verdict_on(release);
  const bool is_waived = (verdict == check::Verdict::Breaks || verdict == check::Verdict::AtRisk) &&
                         std::ranges::none_of(found.outcome.problems, [&](const Problem& problem) {
                           return problem.release == release && problem.verdict() == verdict && !problem.finding.waiver;
                         });
  return fmt::format("{}{}", name_of(verdict), is_waived ? " (waived)" : "");
}

std::string check_json(const check::Check& found) {
  Json document = json_object(18);
  document["format"] = 1;
  document["from"] = found.from.empty() ? Json() : Json(found.from);
  for (const char* key : {"releases", "inputs", "findings", "unchecked", "ignored", "inactive"})
    document[key] = Json::array();
  for (const std::string& release : found.releases)
    document["releases"].push_back({{"version", release}, {"verdict", name_of(found.verdict_on(release))}});
  add_claims(found, document);
  add_stable_summary(found, document);
  for (const check::Input& input : found.inputs) {
    Json& item = document["inputs"].emplace_back(Json{{"path", input.path}, {"kind", input.kind}});
    if (input.stable_abi)
      item.update({{"stable_abi", *input.stable_abi}, {"unstable_imports", input.unstable_imports}});
  }
  for (const Problem& problem : found.outcome.problems) {
    Json item{{"release", problem.release}, {"entity", problem.entity}, {"verdict", name_of(problem.verdict())}};
    item.update(targets::finding_json(problem.finding));
    if (problem.finding.cause.empty()) item["cause"] = problem.finding.fact;
    if (!problem.since.empty()) item["since"] = problem.since;
    if (!problem.symbol.empty()) item["symbol"] = problem.symbol;
    for (const api::Site& use : problem.uses)
      item["uses"].push_back({{"file", use.file},
                              {"line", use.line != 0 ? Json(use.line) : Json()},
                              {"column", use.column != 0 ? Json(use.column) : Json()}});
    add_equivalent(problem, item);
    add_mends(problem, item);
    document["findings"].push_back(std::move(item));
  }
  for (const check::Unchecked& input : found.outcome.unchecked)
    document["unchecked"].push_back(
        {{"file", input.file}, {"reason", input.reason}, {"remedy", input.remedy}, {"release", input.release}});
  for (const project::Ignored& input : found.outcome.ignored)
    document["ignored"].push_back({{"file", input.file}, {"reason", input.reason}});
  for (const api::Branch& branch : found.inactive)
    document["inactive"].push_back(
        {{"file", branch.at.file}, {"line", branch.at.line}, {"condition", branch.condition}});
  const check::Configuration& configuration = found.outcome.configuration;
  document["configuration"] = {
      {"databases", configuration.databases},     {"captured_for", configuration.captured_for},
      {"assumed_flags", configuration.assumed},   {"assumed_cuda_flags", configuration.assumed_for_cuda},
      {"for_real_flags", configuration.to_learn}, {"toolkits", configuration.toolkits}};
  add_repair(found, document);
  document["limits"] = found.outcome.limits;
  document["remarks"] = targets::remarks_json(found.remarks);
  return dump_json(document);
}

/// With the problem's entity in front, unless that says nothing more.
std::string titled(const Problem& problem, const std::string& text) {
  const bool is_needless = problem.entity == drift::whole_release || text.starts_with(problem.entity + " ") ||
                           contains(problem.entity, "#") || problem.finding.change.is<rules::WarningIsError>();
  return is_needless ? text : problem.entity + ": " + text;
}

/// The problems of one cause, on all the releases that have it.
std::vector<std::vector<const Problem*>> blocks_of(const check::Check& found) {
  std::vector<std::vector<const Problem*>> blocks;
  std::map<std::tuple<std::string, rules::Severity, bool>, std::size_t> positions;
  for (const Problem& problem : found.outcome.problems) {
    if (is_left_to_the_port(problem)) continue;
    const rules::Finding& finding = problem.finding;
    const std::string cause = finding.cause.empty()
                                  ? titled(problem, finding.message) + rules::to_string(finding.change.after) +
                                        (found.stable ? finding.remedy : "")
                                  : finding.cause;
    const auto [position, added] =
        positions.try_emplace({cause, finding.severity, finding.waiver.has_value()}, blocks.size());
    (added ? blocks.emplace_back() : blocks[position->second]).push_back(&problem);
  }
  std::ranges::stable_sort(blocks, {}, [](const std::vector<const Problem*>& block) {
    std::ptrdiff_t uses = 0;
    for (const Problem* problem : block) uses += std::ssize(problem->uses);
    return std::tuple(gravity_of(block.front()->finding), block.front()->entity != drift::whole_release, -uses);
  });
  return blocks;
}

std::string block_text(const std::vector<const Problem*>& block, const std::string& from, const Style& style,
                       const Project& project) {
  const Problem& first = *block.front();
  const rules::Finding& finding = first.finding;
  std::set<api::Site> uses;
  NameSet files;
  std::vector<std::string> releases;
  std::map<std::string, const Problem*> entities;
  for (const Problem* problem : block) {
    for (const api::Site& use : problem->uses) files.insert(uses.insert(use).first->file);
    if (std::ranges::count(releases, problem->release) == 0) releases.push_back(problem->release);
    entities.try_emplace(finding.cause.empty() ? "" : problem->entity + problem->symbol, problem);
  }
  std::string level =
      finding.waiver ? "waived"
                     : std::string(first.verdict() == check::Verdict::AtRisk ? "at risk" : name_of(finding.severity));
  if (style.colour)
    level = fmt::format(
        fmt::emphasis::bold | fg(finding.fails ? fmt::terminal_color::red : fmt::terminal_color::yellow), "{}", level);
  std::string text =
      fmt::format("\n{}: {}  [{}]  {} in {}, on {}\n", level,
                  one_line(entities.size() > 1 ? finding.cause : titled(first, finding.fact)), finding.rule->id,
                  count_of(uses.size(), "use"), count_of(files.size(), "file"), one_line(join(releases, ", ")));
  const auto add = [&](const std::string& line) { text += "  " + one_line(line) + "\n"; };
  const std::size_t most = style.verbose ? uses.size() + entities.size() : most_listed;
  if (entities.size() == 1) {
    if (finding.message != finding.fact) add(std::string(trim(without_prefix(finding.message, finding.fact))));
    if (!finding.further_cause().empty()) add(finding.cause);
    if (first.is_old && first.verdict() == check::Verdict::Breaks && !from.empty() && from != first.release)
      add("The old release fails here too.");
    const std::string was = rules::to_string(finding.change.before);
    const std::string is = rules::to_string(finding.change.after);
    if (!was.empty() && was != is) add("was  " + was);
    if (!is.empty() && was != is) add(fmt::format("is   {}    {}", is, finding.change.at.text()));
  }
  std::size_t listed = 0;
  for (const auto& [key, problem] : entities) {
    if (entities.size() > 1 && ++listed <= most) add(titled(*problem, problem->finding.message));
  }
  std::size_t shown = 0;
  for (const api::Site& use : uses) {
    if (++shown > most) continue;
    const Use line = use_at(use, project);
    add(std::string(trim(line.place() + "  " + line.text)));
  }
  if (std::max(listed, shown) > most) add("... --verbose lists them all");
  NameSet advice;
  for (const auto& [key, problem] : entities) {
    const rules::Finding& each = problem->finding;
    const std::string line = each.waiver ? "waived: " + *each.waiver : each.remedy;
    if (advice.insert(line).second && advice.size() <= most) add(line);
  }
  return text + mends_text(block, most_listed, style);
}

/// One block for each reason, with the files that it concerns.
std::string unchecked_text(const check::Check& found, const Style& style) {
  std::map<std::pair<std::string, std::string>, std::map<std::string, std::vector<std::string>>> by_reason;
  for (const check::Unchecked& input : found.outcome.unchecked)
    by_reason[{input.reason, input.remedy}][input.file].push_back(input.release);
  std::string text;
  for (const auto& [why, files] : by_reason) {
    text += "\nunchecked: " + one_line(why.first) + "\n";
    std::size_t shown = 0;
    for (const auto& [file, releases] : files) {
      if (++shown <= most_listed || style.verbose)
        text += one_line(fmt::format("  {}, on {}", file, join(releases, ", "))) + "\n";
    }
    if (shown > most_listed && !style.verbose) text += "  ... --verbose lists them all\n";
    text += "  " + one_line(why.second) + "\n";
  }
  return text;
}

/// Whether the report says anything else of it, or of a member of it.
bool is_concerned(const check::Check& found, const check::Input& input) {
  const auto is_within = [&](const auto& place) { return place.file.starts_with(input.path); };
  return std::ranges::any_of(found.outcome.unchecked, is_within) ||
         std::ranges::any_of(found.outcome.problems,
                             [&](const Problem& problem) { return std::ranges::any_of(problem.uses, is_within); });
}

/// Which flags a verdict is for, and which code they hid.
void add_configuration(const check::Check& found, const Style& style, Facts& facts) {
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
  std::map<std::string, std::vector<api::Site>> by_condition;
  for (const api::Branch& branch : found.inactive) by_condition[branch.condition].push_back(branch.at);
  std::size_t shown = 0;
  for (const auto& [condition, places] : by_condition) {
    if (++shown > 2 * most_listed && !style.verbose)
      return void(facts.emplace_back("inactive", "... --verbose lists them all"));
    const std::string more = places.size() > 1 ? fmt::format(" and {} more", places.size() - 1) : "";
    facts.emplace_back("inactive", fmt::format("#if {}, at {}:{}{}", condition, places[0].file, places[0].line, more));
  }
}

Facts facts_of(const check::Check& found, const Style& style) {
  std::map<std::string_view, NameSet> kinds;
  for (const check::Input& input : found.inputs) kinds[input.kind].insert(input.path);
  Facts facts{{"covered", join(kinds, ", ", [](const auto& kind) {
                 return count_of(kind.second.size(), std::string(kind.first) + " file");
               })}};
  std::ranges::move(mend_facts(found), std::back_inserter(facts));
  if (!found.from.empty()) facts.emplace_back("from", found.from);
  std::ranges::move(build_facts(found), std::back_inserter(facts));
  add_configuration(found, style, facts);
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
  for (const std::string& limit : found.outcome.limits) facts.emplace_back("limit", limit);
  return facts;
}

std::string check_text(const check::Check& found, const Style& style, const Project& project) {
  std::string text =
      one_line(join(found.releases, "    ",
                    [&](const std::string& release) { return release + " " + verdict_text(found, release); })) +
      "\n";
  for (const auto& [label, value] : claim_facts(found)) text += fmt::format("{:<11}  {}\n", label, one_line(value));
  for (const std::vector<const Problem*>& block : blocks_of(found))
    text += block_text(block, found.from, style, project);
  text += portable_text(found, style) + unchecked_text(found, style) + repair_text(found, style);
  for (const rules::Remark& remark : found.remarks)
    text += one_line(fmt::format("warning: {}: {}", remark.name, remark.finding.message)).insert(0, "\n") + "\n";
  text += "\n";
  for (const auto& [label, value] : facts_of(found, style)) text += fmt::format("{:<9} {}\n", label, one_line(value));
  if (!style.verbose && !found.outcome.ignored.empty())
    text += fmt::format("ignored   {} that cannot matter; --verbose says why\n",
                        count_of(found.outcome.ignored.size(), "item"));
  for (const project::Ignored& input : style.verbose ? found.outcome.ignored : std::vector<project::Ignored>())
    text += one_line(fmt::format("ignored   {}: {}", input.file, input.reason)) + "\n";
  return text;
}

/// What a row has on a release that none of its own problems is on.
std::string state_elsewhere(const check::Check& found, const Row& row, const std::string& release) {
  const auto is_of_the_row = [&](const check::Unchecked& input) {
    return input.release == release &&
           std::ranges::count(row.uses, input.file, [](const Use& use) { return use.at.file; }) != 0;
  };
  if (std::ranges::any_of(found.outcome.unchecked, is_of_the_row)) return "unknown";
  const auto is_in_another_row = [&](const Problem& problem) {
    return problem.release == release && problem.entity == row.name;
  };
  return std::ranges::any_of(found.outcome.problems, is_in_another_row) ? "absent" : "holds";
}

/// `problems` are those of one name at the same places, the gravest first. A finding stands once for all its releases.
Row row_of(const std::vector<const Problem*>& problems, const check::Check& found, const Project& project) {
  const Problem& first = *problems.front();
  Row row{.name = first.entity,
          .status = std::string(name_of(first.verdict())),
          .leads = first.entity == drift::whole_release && first.verdict() == check::Verdict::Breaks,
          .kind = "use"};
  for (const api::Site& use : first.uses) row.uses.push_back(use_at(use, project));
  std::ranges::copy_if(first.mends, std::back_inserter(row.mends),
                       [](const check::Mend& mend) { return mend.withheld.empty(); });
  if (!first.symbol.empty()) row.facts.emplace_back("symbol", first.symbol);
  std::map<std::string, std::vector<std::string>> releases;
  for (const Problem* problem : problems) {
    std::vector<std::string>& on = releases[problem->finding.message];
    if (on.empty()) row.findings.push_back(problem->finding);
    on.push_back(problem->release);
  }
  for (rules::Finding& finding : row.findings) {
    if (finding.cause == finding.message) finding.cause.clear();
    finding.message = fmt::format("On {}: {}", join(releases.at(finding.message), ", "), finding.message);
  }
  for (const std::string& release : found.releases) {
    const auto worst = std::ranges::find(problems, release, &Problem::release);
    if (worst == problems.end()) {
      row.states.push_back(state_elsewhere(found, row, release));
    } else {
      row.states.emplace_back((*worst)->finding.waiver ? "waived" : name_of((*worst)->verdict()));
    }
  }
  return row;
}

Row row_of(const check::Unchecked& input, const check::Check& found) {
  const rules::Change change{rules::NotChecked{fmt::format("On {}: {}", input.release, input.reason), input.remedy}};
  Row row{.name = input.file,
          .status = "unknown",
          .category = input.release,
          .findings = rules::judge_for_audit({change}),
          .kind = "use",
          .uses = {{{input.file}}}};
  row.findings.at(0).fails = found.fails_unchecked;
  for (const std::string& release : found.releases)
    row.states.emplace_back(release == input.release ? "unknown" : "absent");
  return row;
}

Model model_of(const check::Check& found, const Style& style, const Project& project) {
  Model model{"check", "Check against libtorch " + join(found.releases, ", "), {}, "was", "is", {}, found.releases};
  for (const std::string& release : found.releases)
    model.facts.emplace_back(release, model.verdicts.emplace_back(verdict_text(found, release)));
  std::ranges::move(claim_facts(found), std::back_inserter(model.facts));
  std::ranges::move(facts_of(found, style), std::back_inserter(model.facts));
  std::map<std::tuple<std::string, std::string, std::vector<api::Site>>, std::vector<const Problem*>> by_name;
  for (const Problem& problem : found.outcome.problems)
    by_name[{problem.entity, problem.symbol, problem.uses}].push_back(&problem);
  for (const auto& [name, problems] : by_name) model.rows.push_back(row_of(problems, found, project));
  for (const check::Unchecked& input : found.outcome.unchecked) model.rows.push_back(row_of(input, found));
  std::map<std::string, std::size_t> counts;
  for (const Row& row : model.rows) ++counts[row.findings.front().waiver ? "waived" : row.status];
  model.counts.assign(counts.begin(), counts.end());
  for (const rules::Remark& remark : found.remarks)
    model.rows.push_back({.name = remark.name, .status = "warning", .findings = {remark.finding}});
  return model;
}

}  // namespace

std::string render(const check::Check& check, const Project& project, const Style& style) {
  if (style.format == Format::Json) return check_json(check);
  if (style.format == Format::Text) return check_text(check, style, project);
  return render_model(in_order(model_of(check, style, project)), project, style);
}

}  // namespace tora::report
