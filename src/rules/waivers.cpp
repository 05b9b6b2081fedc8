#include "tora/rules/waivers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tora/support/limits.hpp"
#include "tora/support/text.hpp"
#include "tora/support/yaml.hpp"
#include "tora/support/yaml_editor.hpp"

namespace tora::rules {
namespace {

/// The words in lower case, with a space around each: " named tensors ". A search in that finds whole words only.
std::string spaced_words(std::string_view text) { return " " + lower(join(words_in(text), " ")) + " "; }

bool is_exact(const Waiver& waiver) { return !waiver.operation.empty() && waiver.cause.empty(); }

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

std::string read_operation(const yaml::Reader& field) {
  std::string name = field.string();
  if (split(name, "operator").front().find_first_of("*^$|") != std::string::npos) {
    field.fail("the field 'operation' takes no pattern",
               "write one exact name, such as add.Tensor, or use the field 'pattern' of version 2");
  }
  return name;
}

schema::NamePattern read_pattern(const yaml::Reader& field) {
  schema::NamePattern pattern(field.string());
  if (!pattern.fault().empty())
    field.fail("this is not a regular expression: " + one_line(pattern.fault()),
               "use RE2 syntax, such as '^_foreach_'");
  return pattern;
}

std::string read_cause(const yaml::Reader& field) {
  if (words_in(field.string()).empty()) field.fail("this cause has no word", "copy some words of it from a report");
  return field.string();
}

const Rule* read_rule(const yaml::Reader& field) {
  const Rule* rule = find_rule(field.string());
  if (rule == nullptr) {
    field.fail(fmt::format("unknown rule '{}'", one_line(field.string())),
               did_you_mean(field.string(), rule_ids(), "'tora explain --rules' lists them"));
  }
  return rule;
}

Waiver read_waiver(const yaml::Reader& item, const std::string& file, bool is_version_1) {
  item.allow({"operation", "pattern", "cause", "rule", "reason", "expires"});
  const auto pattern = item.optional("pattern");
  const auto cause = item.optional("cause");
  if (const auto& newer = pattern ? pattern : cause; newer && is_version_1)
    newer->fail_at_key("version 1 does not have this field", "start the file with 'version: 2'");
  if (pattern && item.optional("operation"))
    pattern->fail_at_key("this waiver has both an operation and a pattern", "keep one of them");

  const auto needed = [&](std::string_view field) {
    return pattern || cause ? item.optional(field) : item.required(field);
  };
  Waiver waiver{.at = {file, item.line()}};
  if (const auto field = needed("operation")) waiver.operation = read_operation(*field);
  if (const auto field = needed("rule")) waiver.rule = read_rule(*field);
  if (pattern) waiver.pattern = read_pattern(*pattern);
  if (cause) waiver.cause = read_cause(*cause);
  waiver.reason = item.required("reason").string();
  if (const auto field = item.optional("expires")) waiver.expires = read_date(*field);
  return waiver;
}

}  // namespace

std::string Waiver::name() const {
  if (pattern) return pattern->text();
  return operation.empty() ? cause : operation;
}

void Waivers::add(Waiver waiver) {
  if (is_exact(waiver)) {
    m_exact[{waiver.operation, waiver.rule}] = m_entries.size();
  } else {
    m_broad.emplace_back(m_entries.size(), waiver.cause.empty() ? "" : spaced_words(waiver.cause));
  }
  m_entries.push_back(std::move(waiver));
}

std::vector<const Waiver*> Waivers::covering(const Subject& subject) const {
  const Finding& finding = *subject.finding;
  std::vector<const Waiver*> found;
  for (const std::string& name : NameSet{subject.narrowest_name(), std::string(subject.operation)}) {
    if (const auto exact = m_exact.find({name, finding.rule}); exact != m_exact.end())
      found.push_back(&m_entries[exact->second]);
  }
  if (m_broad.empty()) return found;
  const std::string cause = spaced_words(finding.cause.empty() ? finding.gist : finding.cause);
  // A report shows the gist with its subject in place of "It", and users copy that. Such words count only if they have
  // the whole gist, so that an operation's name alone waives nothing.
  const std::string as_shown = finding.cause.empty() ? spaced_words(finding.fact) : "";
  const auto is_its_cause = [&](const std::string& words) {
    return contains(cause, words) || (contains(as_shown, words) && contains(words, without_prefix(cause, " it")));
  };
  for (const auto& [position, words] : m_broad) {
    const Waiver& waiver = m_entries[position];
    if ((waiver.rule == nullptr || waiver.rule == finding.rule) && is_its_cause(words) &&
        (waiver.operation.empty() || waiver.operation == subject.operation) &&
        (!waiver.pattern || waiver.pattern->matches(subject.operation)))
      found.push_back(&waiver);
  }
  return found;
}

Waivers parse_waivers(const TextFile& file) {
  const yaml::Node document = yaml::parse(file);
  if (!document.is_map()) {
    throw input_error({file.name}, document.is_null() ? "the waivers file is empty" : "this is not a waivers file",
                      "It has 'version: 2' and a list 'waivers:'. --write-waivers FILE starts one.");
  }
  const yaml::Reader root(file, document);
  root.require_version(2);
  root.allow({"version", "waivers"});
  const bool is_version_1 = parse_integer<int>(root.required("version").node().text) == 1;
  Waivers waivers;
  std::map<std::pair<std::string, const Rule*>, std::size_t> lines;
  for (const yaml::Reader& item : root.required("waivers").items()) {
    Waiver waiver = read_waiver(item, file.name, is_version_1);
    if (is_exact(waiver)) {
      if (const auto [first, added] = lines.try_emplace({waiver.operation, waiver.rule}, item.line()); !added) {
        item.fail("this operation and rule are waived twice",
                  fmt::format("the first is on line {}; keep one", first->second));
      }
    } else if (waivers.entries().size() - lines.size() == limits::broad_waivers) {
      item.fail(fmt::format("more than {} waivers have a pattern or a cause", with_commas(limits::broad_waivers)),
                "join patterns with |, or name exact operations");
    }
    waivers.add(std::move(waiver));
  }
  return waivers;
}

Waiver waiver_of_cause(const std::string& cause) {
  if (words_in(cause).empty()) {
    throw input_error({}, fmt::format("--waive '{}' has no word", one_line(cause)),
                      "Copy some words of a cause from a report, as in --waive 'named tensors'.");
  }
  return {.cause = cause, .reason = fmt::format("--waive '{}'", cause)};
}

TextFile with_baseline(const TextFile& file, const Subjects& subjects) {
  TextFile result = file;
  if (trim(result.text).empty()) result.text = "version: 1\nwaivers:\n";
  const Waivers old = parse_waivers(result);
  std::set<std::pair<std::string, const Rule*>> written;
  std::vector<yaml::Fields> added;
  for (const Subject& subject : subjects) {
    const Finding* finding = subject.finding;
    if (finding->severity == Severity::Note || !old.covering(subject).empty() ||
        !written.emplace(subject.narrowest_name(), finding->rule).second)
      continue;
    added.push_back({{"operation", subject.narrowest_name()},
                     {"rule", std::string(finding->rule->id)},
                     {"reason", "Baseline. " + finding->message}});
  }
  result = yaml::append_maps(result, "waivers", added);
  try {
    if (parse_waivers(result).entries().size() == old.entries().size() + added.size()) return result;
  } catch (const yaml::TooLarge& error) {
    throw input_error({file.name}, std::string("with these waivers, ") + error.what(),
                      "Cover many findings with one waiver, by a 'pattern' or a 'cause'. Nothing was written.");
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): that error is about text that the user never saw
  }
  throw input_error({file.name}, "cannot append waivers to this layout",
                    "Write the 'waivers:' list in plain block style, or name a new file.");
}

}  // namespace tora::rules
