#include <fmt/format.h>
#include <utility>

#include "tora/report/report.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/lowering.hpp"
#include "tora/verify/verdict.hpp"

namespace tora::report {
namespace {

class Sheet {
 public:
  void add(std::string_view label, std::string_view value) {
    m_text += fmt::format("  {:<10} {}\n", label, one_line(value));
  }
  const std::string& text() const { return m_text; }

 private:
  std::string m_text;
};

std::string breaks_text(const rules::Rule& rule) {
  rules::Audiences touched;
  for (const targets::Description* target : targets::by_audience()) {
    if ((target->depends_on & rule.touches) != 0) touched.push_back(target->audience);
  }
  const std::string always = join(rules::audiences_of(rule.breaks, touched), ", ");
  const std::string maybe =
      join(rules::audiences_of(rule.may_break | (~rule.breaks & rules::caller::bindings), touched), ", ");
  if (maybe.empty()) return always.empty() ? "-" : always;
  return (always.empty() ? "" : always + "; ") + "maybe " + maybe;
}

void add_headers(Sheet& sheet, const verify::Operation& operation, const api::Release& release) {
  const api::Entity* nearest = verify::nearest_declaration(verify::lower(*operation.entry.op), *release.index);
  const api::Entity* declared = operation.verdict.declaration ? &*operation.verdict.declaration : nearest;
  sheet.add(declared == nullptr || operation.verdict.declaration ? "declared" : "nearest",
            declared != nullptr ? to_string(*declared) : "nowhere");
  if (declared != nullptr) sheet.add("", declared->at.text());
  const api::RecordedOperator* recorded = release.index->find_operator(operation.entry.name);
  if (recorded == nullptr) return;
  sheet.add("symbol", release.build.platform.empty() ? "not checked"
                      : release.unexported.contains(operation.entry.name)
                          ? "not exported"
                          : release.symbol_of(*recorded) + " (exported)");
  const std::vector<std::string_view> kernels = recorded->kernels.names();
  const std::string listed = kernels.empty() ? "none for dense CPU or CUDA tensors" : join(kernels, ", ");
  sheet.add("kernels", release.index->has_kernels() ? listed : "not checked");
}

}  // namespace

std::string explain_rule(const rules::Rule& rule) {
  Sheet sheet;
  sheet.add("means", rule.meaning);
  sheet.add("severity", name_of(rule.severity));
  if (breaks_text(rule) != "-") sheet.add("breaks", breaks_text(rule));
  sheet.add("remedy", rule.remedy);
  return fmt::format("{}\n{}", rule.id, sheet.text());
}

std::string rules_table() {
  return "| Rule | Severity | Breaks | Meaning | Remedy |\n| --- | --- | --- | --- | --- |\n" +
         join(rules::all_rules(), "", [](const rules::Rule& rule) {
           return fmt::format("| `{}` | {} | {} | {} | {} |\n", rule.id, name_of(rule.severity), breaks_text(rule),
                              rule.meaning, rule.remedy);
         });
}

std::string explain_operation(const verify::Operation& operation, const api::Release* release,
                              const targets::Lines& bindings) {
  Sheet sheet;
  sheet.add("schema", operation.entry.text.empty() ? "none in the source" : operation.entry.text);
  if (operation.entry.op) sheet.add("expected", to_string(verify::lower(*operation.entry.op)));
  if (operation.entry.op && release != nullptr) add_headers(sheet, operation, *release);
  sheet.add("status", fmt::format("{}{}", name_of(operation.verdict.status),
                                  release != nullptr ? " on libtorch " + release->build.describe() : ""));
  for (const rules::Finding& finding : operation.verdict.findings) {
    sheet.add("", fmt::format("[{}] {} {}", finding.rule->id, trim(finding.message + " " + finding.further_cause()),
                              finding.remedy));
  }
  sheet.add("selected",
            fmt::format("{}, since {}", operation.selection.selected ? "yes" : "no", operation.selection.why));
  for (const auto& [label, text] : bindings) sheet.add(label, text);
  return one_line(operation.entry.name) + "\n" + sheet.text();
}

std::string explain_trace(const drift::Trace& trace) {
  Sheet sheet;
  const drift::Trace::Step* last = nullptr;
  for (const drift::Trace::Step& step : trace.steps) {
    std::string_view label = step.release;
    if (step.forms.empty() || (last != nullptr && last->forms == step.forms)) {
      sheet.add(label, !step.forms.empty() ? "the same" : last != nullptr && !last->forms.empty() ? "gone" : "absent");
    } else {
      for (const std::string& form : step.forms) sheet.add(std::exchange(label, ""), form);
    }
    for (const rules::Finding& finding : step.findings)
      sheet.add("", fmt::format("[{}] {} {}", finding.rule->id, trim(finding.message + " " + finding.further_cause()),
                                finding.remedy));
    if (!step.successor.empty()) sheet.add("", "in its place: " + step.successor);
    if (!step.remark.empty()) sheet.add("", step.remark);
    last = &step;
  }
  return one_line(trace.title) + "\n" + sheet.text();
}

}  // namespace tora::report
