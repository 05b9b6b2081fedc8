// The report of a check. It leads with the verdicts, and has one block for each cause.
#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>

#include "model.hpp"
#include "tora/targets/manifest.hpp"

namespace tora::report {
namespace {

using check::Problem;
using LineAt = std::function<std::string(const api::Site&)>;

std::string site_text(const api::Site& site) {
  return site.file + (site.line != 0 ? fmt::format(":{}", site.line) : "") +
         (site.column != 0 ? fmt::format(":{}", site.column) : "");
}

std::string check_json(const check::Check& found) {
  Json document = json_object(8);
  document["format"] = 1;
  document["from"] = found.from.empty() ? Json() : Json(found.from);
  for (const char* key : {"releases", "inputs", "findings", "unchecked"}) document[key] = Json::array();
  for (const std::string& release : found.releases)
    document["releases"].push_back({{"version", release}, {"verdict", name_of(found.verdict_on(release))}});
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
    document["findings"].push_back(std::move(item));
  }
  for (const check::Unchecked& input : found.outcome.unchecked)
    document["unchecked"].push_back({{"file", input.file}, {"reason", input.reason}, {"release", input.release}});
  document["remarks"] = targets::remarks_json(found.remarks);
  return dump_json(document);
}

/// The problems of one cause, on all the releases that have it.
std::vector<std::vector<const Problem*>> blocks_of(const check::Check& found) {
  std::vector<std::vector<const Problem*>> blocks;
  std::map<std::tuple<std::string, rules::Severity, bool>, std::size_t> positions;
  for (const Problem& problem : found.outcome.problems) {
    const rules::Finding& finding = problem.finding;
    const std::string cause = finding.cause.empty() ? problem.entity + finding.message : finding.cause;
    const auto [position, added] =
        positions.try_emplace({cause, finding.severity, finding.waiver.has_value()}, blocks.size());
    (added ? blocks.emplace_back() : blocks[position->second]).push_back(&problem);
  }
  return blocks;
}

std::string block_text(const std::vector<const Problem*>& block, const Style& style, const LineAt& line_at) {
  const Problem& first = *block.front();
  const rules::Finding& finding = first.finding;
  std::set<api::Site> uses;
  NameSet files;
  std::vector<std::string> releases;
  std::map<std::string, const Problem*> entities;
  for (const Problem* problem : block) {
    for (const api::Site& use : problem->uses) files.insert(uses.insert(use).first->file);
    if (std::ranges::count(releases, problem->release) == 0) releases.push_back(problem->release);
    entities.try_emplace(problem->entity + problem->symbol, problem);
  }
  const std::string own = first.entity == drift::whole_release ? finding.fact : first.entity + ": " + finding.fact;
  std::string level =
      finding.waiver ? "waived"
                     : std::string(first.verdict() == check::Verdict::AtRisk ? "at risk" : name_of(finding.severity));
  if (style.colour)
    level = fmt::format(
        fmt::emphasis::bold | fg(finding.fails ? fmt::terminal_color::red : fmt::terminal_color::yellow), "{}", level);
  std::string text = fmt::format(
      "\n{}: {}  [{}]  {} in {}, on {}\n", level, one_line(entities.size() > 1 ? finding.cause : own), finding.rule->id,
      count_of(uses.size(), "use"), count_of(files.size(), "file"), one_line(join(releases, ", ")));
  const auto add = [&](const std::string& line) { text += "  " + one_line(line) + "\n"; };
  const std::size_t most = style.verbose ? uses.size() + entities.size() : 10;
  if (entities.size() == 1) {
    if (finding.message != finding.fact) add(std::string(trim(without_prefix(finding.message, finding.fact))));
    if (!finding.further_cause().empty()) add(finding.cause);
    const std::string was = rules::to_string(finding.change.before);
    const std::string is = rules::to_string(finding.change.after);
    if (!was.empty() && was != is) add("was  " + was);
    if (!is.empty() && was != is) add(fmt::format("is   {}    {}", is, finding.change.at.text()));
  }
  std::size_t listed = 0;
  for (const auto& [key, problem] : entities) {
    if (entities.size() > 1 && ++listed <= most) add(problem->entity + ": " + problem->finding.message);
  }
  std::size_t shown = 0;
  for (const api::Site& use : uses) {
    if (++shown <= most) add(std::string(trim(fmt::format("{}  {:.100}", site_text(use), trim(line_at(use))))));
  }
  if (std::max(listed, shown) > most) add("... --verbose lists them all");
  add(finding.waiver ? "waived: " + *finding.waiver : finding.remedy);
  return text;
}

/// Each file with its reason, once for all the releases that share it.
std::vector<std::string> unchecked_lines(const check::Check& found) {
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> releases;
  for (const check::Unchecked& input : found.outcome.unchecked)
    releases[{input.file, input.reason}].push_back(input.release);
  std::vector<std::string> lines;
  lines.reserve(releases.size());
  for (const auto& [input, on] : releases)
    lines.push_back(fmt::format("{} on {}: {}", input.first, join(on, ", "), input.second));
  return lines;
}

Facts facts_of(const check::Check& found) {
  std::map<std::string_view, std::size_t> kinds;
  for (const check::Input& input : found.inputs) ++kinds[input.kind];
  Facts facts{{"covered", join(kinds, ", ", [](const auto& kind) {
                 return count_of(kind.second, std::string(kind.first) + " file");
               })}};
  if (!found.from.empty()) facts.emplace_back("from", found.from);
  for (const check::Input& input : found.inputs) {
    if (input.stable_abi == true) facts.emplace_back("stable", input.path + " keeps to the stable ABI");
  }
  return facts;
}

std::string check_text(const check::Check& found, const Style& style, const LineAt& line_at) {
  std::string text = one_line(join(found.releases, "    ",
                                   [&](const std::string& release) {
                                     return fmt::format("{} {}", release, name_of(found.verdict_on(release)));
                                   })) +
                     "\n";
  for (const std::vector<const Problem*>& block : blocks_of(found)) text += block_text(block, style, line_at);
  for (const std::string& line : unchecked_lines(found)) text += "\nunchecked: " + one_line(line) + "\n";
  for (const rules::Remark& remark : found.remarks)
    text += one_line(fmt::format("warning: {}: {}", remark.name, remark.finding.message)).insert(0, "\n") + "\n";
  text += "\n";
  for (const auto& [label, value] : facts_of(found)) text += fmt::format("{:<9} {}\n", label, one_line(value));
  return text;
}

/// A row for each problem, with a finding at each of its uses.
Model model_of(const check::Check& found, const Path& root) {
  Model model{"check", "Check against libtorch " + join(found.releases, ", "), {}, "was", "is"};
  for (const std::string& release : found.releases)
    model.facts.emplace_back(release, name_of(found.verdict_on(release)));
  std::ranges::move(facts_of(found), std::back_inserter(model.facts));
  const auto place_of = [&](const api::Site& use) {
    const Path relative = root.empty() ? Path() : real_path(use.file).lexically_relative(root);
    return api::Location{relative.empty() || *relative.begin() == ".." ? use.file : relative.generic_string(),
                         use.line};
  };
  std::map<check::Verdict, std::size_t> counts;
  for (const Problem& problem : found.outcome.problems) {
    Row& row = model.rows.emplace_back(Row{.name = problem.entity,
                                           .status = std::string(name_of(problem.verdict())),
                                           .category = problem.release,
                                           .kind = "use"});
    ++counts[problem.verdict()];
    for (const api::Site& use : problem.uses) {
      rules::Finding& finding = row.findings.emplace_back(problem.finding);
      finding.message =
          fmt::format("On {}: {}", problem.release, trim(finding.message + " " + finding.further_cause()));
      finding.cause.clear();
      finding.change.at = place_of(use);
    }
  }
  for (const check::Unchecked& input : found.outcome.unchecked) {
    const rules::Change change{.what = rules::NotChecked{fmt::format("On {}: {}", input.release, input.reason)},
                               .at = place_of({input.file})};
    model.rows.push_back({.name = input.file,
                          .status = "unknown",
                          .category = input.release,
                          .findings = rules::judge_for_audit({change}),
                          .kind = "use"});
    model.rows.back().findings.at(0).fails = found.fails_unchecked;
    ++counts[check::Verdict::Unknown];
  }
  for (const rules::Remark& remark : found.remarks)
    model.rows.push_back({.name = remark.name, .status = "warning", .findings = {remark.finding}});
  for (const std::string& release : found.releases) {
    if (found.verdict_on(release) == check::Verdict::Holds)
      model.rows.push_back({.name = "libtorch " + release, .status = "holds", .category = release});
  }
  for (const auto& [verdict, count] : counts) model.counts.emplace_back(name_of(verdict), count);
  return model;
}

}  // namespace

std::string render(const check::Check& check, const Style& style, const Path& root, const LineAt& line_at) {
  if (style.format == Format::Json) return check_json(check);
  if (style.format == Format::Text) return check_text(check, style, line_at);
  return render_model(model_of(check, style.format == Format::Sarif ? root : Path()), style);
}

}  // namespace tora::report
