#include <fmt/core.h>

#include "formats.hpp"
#include "tora/support/text.hpp"

namespace tora::report {
namespace {

/// XML 1.0 has no way to write most control characters, U+FFFE or U+FFFF.
std::string xml(std::string_view text) {
  std::string result;
  for (const char c : replace_all(replace_all(text, "\xEF\xBF\xBE", "?"), "\xEF\xBF\xBF", "?")) {
    if (contains("<>&\"", {&c, 1})) {
      result += fmt::format("&#{};", static_cast<int>(c));
    } else {
      result += is_control(c) && c != '\n' ? ' ' : c;
    }
  }
  for (std::size_t bad = find_invalid_utf8(result); bad != std::string::npos; bad = find_invalid_utf8(result))
    result[bad] = '?';
  return result;
}

std::string finding_lines(const Model& model, const rules::Finding& finding) {
  std::string text =
      fmt::format("{} [{}] {} {}\n", name_of(finding.severity), finding.rule->id, finding.message, finding.remedy);
  if (!rules::to_string(finding.change.before).empty())
    text += fmt::format("{}: {}\n", model.old_heading, rules::to_string(finding.change.before));
  if (!rules::to_string(finding.change.after).empty())
    text += fmt::format("{}: {}\n", model.new_heading, rules::to_string(finding.change.after));
  if (!finding.change.at.file.empty()) text += "at " + finding.change.at.text() + "\n";
  if (finding.waiver) text += "waived: " + *finding.waiver + "\n";
  return text;
}

}  // namespace

std::string to_junit(const Model& model) {
  std::string cases;
  std::size_t tests = 0;
  std::size_t failures = 0;
  std::size_t skipped = 0;
  for (const Row& row : model.rows) {
    if (!row.selected) continue;
    ++tests;
    const std::string body =
        xml(join(row.findings, "\n", [&](const rules::Finding& finding) { return finding_lines(model, finding); }));
    const auto failing = std::ranges::find_if(row.findings, &rules::Finding::fails);
    const auto waived =
        std::ranges::find_if(row.findings, [](const rules::Finding& finding) { return finding.waiver.has_value(); });
    cases += fmt::format(R"(    <testcase classname="{}" name="{}">)",
                         xml(row.category.empty() ? "tora" : row.category), xml(row.name));
    if (failing != row.findings.end()) {
      ++failures;
      cases += fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", failing->rule->id, xml(failing->message),
                           body);
    } else if (!body.empty()) {
      skipped += waived != row.findings.end() ? 1 : 0;
      if (waived != row.findings.end())
        cases += fmt::format(R"(<skipped message="Waived: {}"/>)", xml(waived->waiver.value_or("")));
      cases += "<system-out>" + body + "</system-out>";
    }
    cases += "</testcase>\n";
  }
  const std::string counts =
      fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}")", tests, failures, skipped);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"tora {}\" {}>\n  <testsuite name=\"{}\" {}>\n{}  "
      "</testsuite>\n</testsuites>\n",
      model.command, counts, xml(model.title), counts, cases);
}

}  // namespace tora::report
