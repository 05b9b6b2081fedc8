// What an upgrade does to the nodes of a saved graph.
#include <fmt/format.h>

#include <algorithm>

#include "judges.hpp"
#include "tora/check/migration.hpp"

namespace tora::check {
namespace {

using NodesById = std::map<std::string, const drift::Known*, std::less<>>;

NodesById nodes_among(const OperatorFates::ByName& operators) {
  NodesById nodes;
  for (const auto& [name, known] : operators) {
    if (known->entry.op && known->holds) nodes.emplace(schema::node_id(known->entry.op->schema).uuid(), known);
  }
  return nodes;
}

/// Joins the findings on a node's operator into one, with the steps of its migration. A lost kernel stays apart.
rules::Findings findings_on(const NodePlan& plan, const rules::Findings& of_operator) {
  const auto breaks_graphs = [](const rules::Finding& finding) {
    return finding.breaks_for("graphs") && !finding.rule->silent;
  };
  rules::Findings findings;
  rules::Findings causes;
  for (const rules::Finding& finding : of_operator) {
    const bool is_relied_on =
        finding.change.is<rules::DefaultChanged>() && (!plan.pinned.empty() || plan.needs_a_hand());
    if (finding.change.is<rules::KernelsLost>()) {
      findings.push_back(finding);
    } else if (is_relied_on || finding.breaks_for("graphs")) {
      causes.push_back(about(finding, plan.operation));
    }
  }
  std::ranges::stable_partition(causes, breaks_graphs);
  if (causes.empty() || (!plan.changes() && !plan.needs_a_hand())) return findings;
  rules::Finding& whole = findings.emplace_back(causes.front());
  whole.message =
      trim(join(causes, " ", [](const rules::Finding& cause) { return cause.message; }) + " " + plan.steps());
  whole.remedy = plan.is_gone             ? "Replace the node."
                 : plan.obstacles.empty() ? std::string(trim("Run 'tora migrate'. " + join(plan.reminders, " ")))
                                          : join(plan.obstacles, " ");
  return findings;
}

void add_missing_node(const GraphNode& node, const api::Site& at, const Upgrade& upgrade, Outcome& outcome) {
  Problem& missing = outcome.add(node.id, {rules::OperatorMissing{upgrade.to.label}}, at);
  missing.restate("This release has no node with this ID.");
  missing.finding.remedy = "Name the release that the graph was saved with as --from, or replace the node.";
}

void add_unknown_port(const std::string& operation, const std::string& fault, const api::Site& at, Outcome& outcome) {
  const rules::BindingBroken broken{.audience = "graphs", .depends_on = rules::aspect::spelling};
  Problem& problem = outcome.add(operation, {broken}, at);
  problem.restate(fault);
  problem.finding.remedy = mend_the_label;
}

}  // namespace

bool judge_nodes(const List& list, const OperatorFates& fates, const Upgrade& upgrade, Outcome& outcome) {
  if (list.nodes.empty()) return false;
  const NodesById before = nodes_among(fates.before());
  const NodesById after = nodes_among(fates.after());
  const drift::Diff no_change;
  const Migrator migrator(upgrade.from != nullptr ? *upgrade.from : upgrade.to, upgrade.to,
                          upgrade.from != nullptr ? *upgrade.diff : no_change);
  std::vector<std::string> foreign;
  for (const GraphNode& node : list.nodes) {
    const api::Site at{list.file, node.line};
    const auto was = before.find(node.id);
    const auto is = after.find(node.id);
    if (is != after.end() && is->second->warning)
      outcome.add(is->second->entry.name, {rules::Deprecated{*is->second->warning}}, at);
    if (const std::string fault = migrator.unknown_port_of(node); !fault.empty()) {
      add_unknown_port((was != before.end() ? was : is)->second->entry.name, fault, at, outcome);
    } else if (was != before.end()) {
      const std::string& name = was->second->entry.name;
      for (const rules::Finding& finding : findings_on(migrator.plan(node), fates.findings_on(name))) {
        const bool fails = !finding.rule->silent && finding.breaks_for("graphs");
        if (fails || finding.rule->silent)
          outcome.add(name, finding, at, fails ? rules::Effect::Fails : rules::Effect::Runs);
      }
    } else if (is == after.end() && node.wiring) {
      add_missing_node(node, at, upgrade, outcome);
    } else if (is == after.end()) {
      // In another's format, an ID may be of anything.
      foreign.push_back(fmt::format("{} on line {}", node.id, node.line));
      if (upgrade.from != nullptr)
        outcome.ignored.push_back(
            {list.file,
             fmt::format("Neither release has the node {}, so it is your own, unless the graph is older than --from.",
                         node.id)});
    }
  }
  if (!foreign.empty() && upgrade.from == nullptr) {
    constexpr std::size_t most_listed = 10;
    outcome.unchecked.push_back(
        {list.file,
         fmt::format("It was taken for a saved graph, and this release has no node for {} in it: {}.",
                     count_of(foreign.size(), "ID"),
                     join(std::span(foreign).first(std::min(foreign.size(), most_listed)), ", ") +
                         (foreign.size() > most_listed ? " and more" : "")),
         name_the_old_release});
  }
  return foreign.size() != list.nodes.size() || upgrade.from == nullptr;
}

}  // namespace tora::check
