#include "tora/rules/gate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tora/support/text.hpp"
#include "tora/support/yaml.hpp"
#include "tora/support/yaml_editor.hpp"

namespace tora::rules {
namespace {

using WaiverKey = std::pair<std::string_view, const Rule*>;

std::chrono::year_month_day read_date(const yaml::Reader& field) {
  const std::string& text = field.node().text;
  const std::string digits = replace_all(text, "-", "");
  if (text.size() == 10 && text[4] == '-' && text[7] == '-' && digits.size() == 8 &&
      std::ranges::all_of(digits, is_digit)) {
    const auto date =
        std::chrono::year(std::stoi(text.substr(0, 4))) / std::stoi(text.substr(5, 2)) / std::stoi(text.substr(8, 2));
    if (date.ok()) return date;
  }
  field.fail(fmt::format("'{:.40}' is not a date", one_line(text)), "write it as year-month-day, such as 2030-01-31");
}

Waiver read_waiver(const yaml::Reader& item) {
  item.allow({"operation", "rule", "reason", "expires"});
  const yaml::Reader operation = item.required("operation");
  const std::string name = operation.string();
  if (split(name, "operator").front().find_first_of("*^$|") != std::string::npos) {
    operation.fail("a waiver takes no pattern", "write one exact name, such as add.Tensor");
  }
  const yaml::Reader rule = item.required("rule");
  const Rule* known = find_rule(rule.string());
  if (known == nullptr) {
    rule.fail(fmt::format("unknown rule '{}'", one_line(rule.string())),
              did_you_mean(rule.string(), rule_ids(), "'tora explain --rules' lists them"));
  }
  Waiver waiver{operation.string(), known, item.required("reason").string(), std::nullopt, item.line()};
  if (const auto field = item.optional("expires")) waiver.expires = read_date(*field);
  return waiver;
}

bool reaches(const Finding& finding, std::string_view level) {
  if (level == "any") return true;
  // What is deprecated still matches its schema.
  if (finding.rule->id == "deprecated") return level == "deprecated";
  if (level == "drifted") return finding.severity >= Severity::Warning;
  if (level == "mismatch" || level == "breaking") return finding.severity == Severity::Error;
  return std::ranges::count(finding.breaks, level) != 0;
}

}  // namespace

Waivers parse_waivers(const TextFile& file) {
  const yaml::Node document = yaml::parse(file);
  if (!document.is_map()) {
    throw input_error({file.name}, document.is_null() ? "the waivers file is empty" : "this is not a waivers file",
                      "It has 'version: 1' and a list 'waivers:'. --write-waivers FILE starts one.");
  }
  const yaml::Reader root(file, document);
  root.require_version(1);
  root.allow({"version", "waivers"});
  Waivers waivers{file.name};
  std::map<std::pair<std::string, const Rule*>, std::size_t> lines;
  for (const yaml::Reader& item : root.required("waivers").items()) {
    const Waiver& waiver = waivers.entries.emplace_back(read_waiver(item));
    if (const auto [first, added] = lines.try_emplace({waiver.operation, waiver.rule}, waiver.line); !added) {
      item.fail("this operation and rule are waived twice",
                fmt::format("the first is on line {}; keep one", first->second));
    }
  }
  return waivers;
}

bool any_fails(const Subjects& subjects) {
  return std::ranges::any_of(subjects, [](const Subject& subject) { return subject.finding->fails; });
}

TextFile with_baseline(const TextFile& file, const Subjects& subjects) {
  TextFile result = file;
  if (trim(result.text).empty()) result.text = "version: 1\nwaivers:\n";
  const Waivers old = parse_waivers(result);
  std::set<WaiverKey> waived;
  for (const Waiver& waiver : old.entries) waived.emplace(waiver.operation, waiver.rule);

  std::vector<yaml::Fields> added;
  for (const auto& [operation, finding] : subjects) {
    if (finding->severity == Severity::Note || !waived.emplace(operation, finding->rule).second) continue;
    added.push_back({{"operation", std::string(operation)},
                     {"rule", std::string(finding->rule->id)},
                     {"reason", "Baseline. " + finding->message}});
  }
  result = yaml::append_maps(result, "waivers", added);
  try {
    if (parse_waivers(result).entries.size() == waived.size()) return result;
  } catch (const yaml::TooLarge& error) {
    throw input_error({file.name}, std::string("with these waivers, ") + error.what(), "Nothing was written.");
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): that error is about text that the user never saw
  }
  throw input_error({file.name}, "cannot append waivers to this layout",
                    "Write the 'waivers:' list in plain block style, or name a new file.");
}

Gate::Gate(std::vector<std::string> levels, Waivers waivers, std::chrono::year_month_day today)
    : m_levels(std::move(levels)), m_waivers(std::move(waivers)), m_today(today) {
  for (std::size_t i = 0; i < m_waivers.entries.size(); ++i)
    m_positions[{m_waivers.entries[i].operation, m_waivers.entries[i].rule}] = i;
}

Finding Gate::pass(std::string_view operation, Finding finding) const {
  const auto position = m_positions.find({std::string(operation), finding.rule});
  if (position != m_positions.end() && !has_expired(m_waivers.entries[position->second])) {
    finding.waiver = m_waivers.entries[position->second].reason;
  } else {
    finding.fails = std::ranges::any_of(m_levels, [&](const std::string& level) { return reaches(finding, level); });
  }
  return finding;
}

std::vector<Remark> Gate::remarks(const Subjects& subjects) const {
  std::set<WaiverKey> found;
  for (const auto& [operation, finding] : subjects) found.emplace(operation, finding->rule);
  std::vector<Remark> all;
  for (const Waiver& waiver : m_waivers.entries) {
    const bool used = found.contains({waiver.operation, waiver.rule});
    if (used && !has_expired(waiver)) continue;
    Change change{.what = WaiverUnused{waiver.rule->id}, .at = {m_waivers.file, waiver.line}};
    if (used) change.what = WaiverExpired{waiver.rule->id, waiver.expires.value()};
    for (Finding& finding : judge_for_audit({change})) all.push_back({waiver.operation, std::move(finding)});
  }
  return all;
}

}  // namespace tora::rules
