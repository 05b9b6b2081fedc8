#include "tora/drift/waivers.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "tora/support/text.hpp"
#include "tora/support/yaml_editor.hpp"
#include "tora/support/yaml_reader.hpp"

namespace tora::drift {
namespace {

using WaiverKey = std::pair<std::string_view, verify::Rule>;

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
  if (operation.string().find_first_of("*^$|") != std::string::npos) {
    operation.fail("a waiver takes no pattern", "write one exact name, such as add.Tensor");
  }
  const yaml::Reader rule = item.required("rule");
  const verify::RuleInfo* known = verify::find_rule(rule.string());
  if (known == nullptr) {
    rule.fail(fmt::format("unknown rule '{}'", one_line(rule.string())),
              did_you_mean(rule.string(), verify::rule_ids(), "'tora explain --rules' lists them"));
  }
  Waiver waiver{operation.string(), known->rule, item.required("reason").string(), std::nullopt, item.line()};
  if (const auto field = item.optional("expires")) waiver.expires = read_date(*field);
  return waiver;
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
  std::map<std::pair<std::string, verify::Rule>, std::size_t> lines;
  for (const yaml::Reader& item : root.required("waivers").items()) {
    const Waiver& waiver = waivers.entries.emplace_back(read_waiver(item));
    if (const auto [first, added] = lines.try_emplace({waiver.operation, waiver.rule}, waiver.line); !added) {
      item.fail("this operation and rule are waived twice",
                fmt::format("the first is on line {}; keep one", first->second));
    }
  }
  return waivers;
}

std::vector<verify::Remark> apply_waivers(const Waivers& waivers, const std::vector<Subject>& subjects,
                                          std::chrono::year_month_day today) {
  std::map<WaiverKey, std::vector<verify::Finding*>> findings;
  for (const Subject& subject : subjects)
    findings[{subject.operation, subject.finding->rule}].push_back(subject.finding);

  std::vector<verify::Remark> remarks;
  for (const Waiver& waiver : waivers.entries) {
    const std::string_view id = info(waiver.rule).id;
    const auto remark = [&](verify::Rule rule, std::string message) {
      verify::Finding finding(rule, std::move(message));
      finding.file = waivers.file;
      finding.line = waiver.line;
      remarks.push_back({waiver.operation, std::move(finding)});
    };
    const auto covered = findings.find({waiver.operation, waiver.rule});
    if (covered == findings.end()) {
      remark(verify::Rule::WaiverUnused, fmt::format("The waiver of {} matches no finding.", id));
    } else if (waiver.expires && *waiver.expires < today) {
      remark(verify::Rule::WaiverExpired,
             fmt::format("The waiver of {} expired after {}-{:02}-{:02}.", id, static_cast<int>(waiver.expires->year()),
                         static_cast<unsigned>(waiver.expires->month()), static_cast<unsigned>(waiver.expires->day())));
    } else {
      for (verify::Finding* finding : covered->second) finding->waiver = waiver.reason;
    }
  }
  return remarks;
}

TextFile with_baseline(const TextFile& file, const std::vector<Subject>& subjects) {
  TextFile result = file;
  if (trim(result.text).empty()) result.text = "version: 1\nwaivers:\n";
  const Waivers old = parse_waivers(result);
  std::set<WaiverKey> waived;
  for (const Waiver& waiver : old.entries) waived.emplace(waiver.operation, waiver.rule);

  std::vector<yaml::Fields> added;
  for (const auto& [operation, finding] : subjects) {
    if (finding->severity == verify::Severity::Note || !waived.emplace(operation, finding->rule).second) continue;
    added.push_back({{"operation", std::string(operation)},
                     {"rule", std::string(info(finding->rule).id)},
                     {"reason", "Baseline. " + finding->message}});
  }
  result = yaml::append_maps(result, "waivers", added);
  try {
    if (parse_waivers(result).entries.size() == waived.size()) return result;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): that error is about text that the user never saw
  }
  throw input_error({file.name}, "cannot append waivers to this layout",
                    "Write the 'waivers:' list in plain block style, or name a new file.");
}

}  // namespace tora::drift
