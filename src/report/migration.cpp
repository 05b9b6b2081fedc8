#include <fmt/format.h>

#include <algorithm>

#include "tora/report/report.hpp"
#include "tora/support/json.hpp"
#include "tora/support/text.hpp"

namespace tora::report {
namespace {

using check::NodePlan;

std::string to_do(const NodePlan& plan) {
  std::vector<std::string> sentences = plan.obstacles;
  if (!plan.obstacles.empty() && plan.new_id != plan.node.id && !plan.node.wiring)
    sentences.push_back(fmt::format("Its ID is now {}.", plan.new_id));
  sentences.insert(sentences.end(), plan.reminders.begin(), plan.reminders.end());
  return join(sentences, " ");
}

std::string migration_text(const check::Migration& migration) {
  const std::string_view verb = migration.is_written ? "migrated" : "to migrate";
  std::string text;
  for (const NodePlan& plan : migration.plans) {
    const auto add = [&](std::string_view state, const std::string& sentences) {
      text += one_line(fmt::format("{}:{}: {}: {}: {}", migration.file, plan.node.line, state,
                                   plan.operation.empty() ? plan.node.id : plan.operation, sentences)) +
              "\n";
    };
    if (plan.changes()) add(verb, plan.steps());
    if (plan.needs_a_hand()) add("by hand", to_do(plan));
  }
  const auto count = [&](auto test) { return static_cast<std::size_t>(std::ranges::count_if(migration.plans, test)); };
  const std::size_t known = count([](const NodePlan& plan) { return !plan.operation.empty() || plan.node.wiring; });
  text += fmt::format("{}: {}, {} {}, {} by hand", one_line(migration.file), count_of(known, "node"),
                      with_commas(count(&NodePlan::changes)), verb, with_commas(count(&NodePlan::needs_a_hand)));
  if (known != migration.plans.size())
    text += fmt::format("; {} of neither release", count_of(migration.plans.size() - known, "other ID"));
  return text + "\n";
}

Json migration_json(const check::Migration& migration) {
  Json nodes = Json::array();
  for (const NodePlan& plan : migration.plans) {
    if (!plan.changes() && !plan.needs_a_hand()) continue;
    nodes.push_back({{"line", plan.node.line},
                     {"operation", plan.operation.empty() ? Json() : Json(plan.operation)},
                     {"old", plan.node.id},
                     {"new", plan.is_gone || plan.operation.empty() ? Json() : Json(plan.new_id)},
                     {"changes", plan.changes() ? Json(plan.steps()) : Json()},
                     {"by_hand", plan.needs_a_hand() ? Json(to_do(plan)) : Json()}});
  }
  return {{"path", migration.file}, {"written", migration.is_written}, {"nodes", std::move(nodes)}};
}

}  // namespace

std::string render(const std::vector<check::Migration>& migrations, const Style& style) {
  if (style.format != Format::Json) return join(migrations, "", migration_text);
  Json files = Json::array();
  for (const check::Migration& migration : migrations) files.push_back(migration_json(migration));
  return dump_json({{"format", 1}, {"files", std::move(files)}});
}

}  // namespace tora::report
