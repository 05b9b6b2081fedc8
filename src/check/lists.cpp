#include "tora/check/lists.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/catalog/catalog.hpp"
#include "tora/check/migration.hpp"
#include "tora/verify/compare.hpp"

namespace tora::check {
namespace {

/// Stands for the key of a list that has none.
constexpr std::string_view bare_list = "-";

class ListReader {
 public:
  explicit ListReader(const TextFile& file) : m_list{file.name} {}

  List take() { return std::move(m_list); }

  void read(const yaml::Node& node, const std::string& key = "") {
    for (const yaml::Node& item : node.items) {
      if (item.is_scalar()) add(item, item.text, key.empty() ? std::string(bare_list) : key);
      read(item, key);
    }
    if (key == "operations") return read_operations(node);
    for (const yaml::Pair& pair : node.pairs) {
      if ((pair.key.text == "op" || pair.key.text == "func") && pair.value.is_scalar())
        add(pair.value, pair.value.text, "");
      // These name kernels and tags.
      if (node.find("op") == nullptr && node.find("func") == nullptr) read(pair.value, pair.key.text);
    }
  }

 private:
  /// Those that a catalog enables, or that a manifest emitted.
  void read_operations(const yaml::Node& node) {
    if (const yaml::Node* emitted = node.find("emitted"); emitted != nullptr && emitted->is_scalar()) {
      if (const yaml::Node* name = node.find("name"); name != nullptr && emitted->as_bool() == true)
        add(*name, name->text, "");
      return;
    }
    for (const yaml::Pair& pair : node.pairs) {
      const yaml::Node* enabled = pair.value.find("enabled");
      if (enabled == nullptr || enabled->as_bool() != false) add(pair.key, pair.key.text, "");
    }
  }

  void add(const yaml::Node& node, std::string_view text, const std::string& key) {
    text = without_prefix(trim(text), "aten::");
    const std::string name(trim(text.substr(0, text.find('('))));
    m_list.items.push_back({{m_list.file, node.line}, name, contains(text, "(") ? std::string(text) : "", key});
  }

  List m_list;
};

List graph_in(const TextFile& file) {
  List graph{file.name, true};
  for (GraphNode& node : nodes_in(file))
    graph.items.push_back({.at = {file.name, node.line}, .name = node.id, .node = std::move(node)});
  return graph;
}

using Operators = std::map<std::string, const drift::Known*, std::less<>>;

/// By their names, or by the IDs of their nodes.
Operators operators_of(const drift::Side* side, bool by_id) {
  Operators all;
  for (const drift::Known& known : side != nullptr ? std::span(side->operators) : std::span<const drift::Known>()) {
    if (!by_id || (known.entry.op && known.holds))
      all.emplace(by_id ? schema::node_id(known.entry.op->schema).uuid() : known.entry.name, &known);
  }
  return all;
}

void add_findings(const List& list, const List::Item& item, const std::string& name, const rules::Findings& findings,
                  Outcome& outcome) {
  for (const rules::Finding& finding : findings) {
    if (finding.change.is<rules::Deprecated>()) continue;
    // A kernel has the C++ types of its operator's entry point.
    const bool is_broken = !finding.rule->silent && finding.breaks_for(list.is_graph ? "graphs" : "schema");
    if (is_broken || finding.rule->silent ||
        (!list.is_graph && (finding.breaks_for("source") || finding.breaks_for("binary")) &&
         !finding.change.is<rules::EntryPointChanged>())) {
      Problem& problem = outcome.add(name, finding, item.at, is_broken ? rules::Effect::Fails : rules::Effect::Runs);
      if (!list.is_graph && finding.change.is<rules::OperatorRemoved>())
        problem.finding.remedy += " Take it off this list.";
    }
  }
}

/// For an entry that is no name of ATen's.
void add_foreign(const List& list, const List::Item& item, Outcome& outcome) {
  const std::string_view space = split(item.name, "::").front();
  const bool is_in_cpp = space == "at" || space == "torch" || space == "c10";
  if (space != item.name && is_identifier(space) && !is_in_cpp && !schema::is_pytorchs_namespace(space)) {
    outcome.ignored.push_back({list.file, fmt::format("The namespace {} is not PyTorch's.", space)});
  } else {
    outcome.unchecked.push_back(
        {list.file, fmt::format("'{}' on line {} is not the name of an operator of ATen.", item.name, item.at.line),
         "Write it as the schema does, such as add.Tensor, or take it off the list."});
  }
}

/// One finding for all that the node needs, with its replacement, beside any on a kernel that it has lost.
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
      causes.push_back(finding);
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

}  // namespace

List parse_list(const TextFile& file) {
  List graph = graph_in(file);
  if (!graph.items.empty() && graph.items.front().node.wiring) return graph;
  List list;
  try {
    ListReader reader(file);
    reader.read(yaml::parse(file));
    list = reader.take();
  } catch (const Error&) {
    const std::string ending = ending_of(file.name);
    if (graph.items.empty() && (ending == ".yaml" || ending == ".yml" || ending == ".json")) throw;
  }
  const bool names_operators = std::ranges::count(list.items, "", &List::Item::key) != 0;
  if (!graph.items.empty() && (!names_operators || !contains(file.text, "emitted"))) return graph;
  const auto may_be_one = [](const List::Item& item) {
    return item.key.empty() || catalog::is_operation_name(item.name);
  };
  if (std::ranges::any_of(list.items, may_be_one)) return list;
  throw input_error({file.name}, "this file names no operator and no node",
                    "Give a compile database, source, a binary, a wheel, a YAML list of operators or a saved graph.");
}

Outcome judge_list(const List& list, const Upgrade& upgrade) {
  Outcome outcome;
  const Operators before = operators_of(upgrade.from, list.is_graph);
  const Operators after = operators_of(&upgrade.to, list.is_graph);
  std::vector<std::string_view> names;
  for (const auto& [name, known] : after) names.emplace_back(name);
  NameSet operator_keys{"", "supported", "autograd", "full_codegen", "symint", "ir_gen"};
  for (const List::Item& item : list.items) {
    if (before.contains(item.name) || after.contains(item.name)) operator_keys.insert(item.key);
  }
  std::optional<Migrator> migrator;
  if (list.is_graph && upgrade.from != nullptr) migrator.emplace(*upgrade.from, upgrade.to, *upgrade.diff);
  std::size_t checked = 0;
  std::size_t doubtful = 0;
  for (const List::Item& item : list.items) {
    if (!operator_keys.contains(item.key)) {
      outcome.ignored.push_back(
          {list.file, fmt::format("The list '{}' names no operator of these releases.", item.key)});
      continue;
    }
    ++checked;
    const auto was = before.find(item.name);
    const auto is = after.find(item.name);
    if (is != after.end() && is->second->warning)
      outcome.add(is->second->entry.name, {rules::Deprecated{*is->second->warning}}, item.at);
    const schema::Entry spelled = item.schema.empty() ? schema::Entry() : schema::make_entry(item.schema, {});
    if (!item.schema.empty() && !spelled.op) {
      outcome.unchecked.push_back(
          {list.file, fmt::format("The schema on line {} is invalid: {}.", item.at.line, spelled.problem), "Mend it."});
    } else if (spelled.op && is != after.end() && is->second->entry.op) {
      const schema::Entry& entry = is->second->entry;
      add_findings(list, item, item.name,
                   rules::judge_for_diff(
                       described(verify::compare_schemas(spelled.op->schema, entry.op->schema), spelled, entry), {}),
                   outcome);
    } else if (was != before.end()) {
      const std::string& name = was->second->entry.name;
      const auto change = std::ranges::lower_bound(upgrade.diff->changes, name, {}, &drift::OperatorChange::name);
      if (change != upgrade.diff->changes.end() && change->name == name)
        add_findings(list, item, name,
                     migrator ? findings_on(migrator->plan(item.node), change->findings) : change->findings, outcome);
    } else if (is == after.end() && !list.is_graph &&
               (contains(item.name, "::") || !catalog::is_operation_name(item.name))) {
      add_foreign(list, item, outcome);
    } else if (is == after.end()) {
      // A schema that neither release has is the user's own, and an ID may be of anything.
      if ((list.is_graph && !item.node.wiring) || spelled.op) {
        doubtful += upgrade.from == nullptr ? 1 : 0;
        checked -= list.is_graph ? 1 : 0;
        if (upgrade.from != nullptr)
          outcome.ignored.push_back({list.file, fmt::format("Neither release has {}, so it is your own.", item.name)});
        continue;
      }
      constexpr std::size_t most_searches = 200;
      const std::string guess =
          !list.is_graph && outcome.problems.size() < most_searches ? schema::nearest_name(item.name, names) : "";
      rules::Finding& missing =
          outcome.add(item.name, {rules::OperatorMissing{upgrade.to.label, {.nearest = guess}}}, item.at).finding;
      if (!list.is_graph) continue;
      missing.message = "This release has no node with this ID.";
      missing.remedy = "Name the release that the graph was saved with as --from, or replace the node.";
    }
  }
  if (doubtful != 0) {
    outcome.unchecked.push_back({list.file, fmt::format("This release lacks {} of its entries.", doubtful),
                                 "Name the old release with --from, to tell your own from those that are gone."});
  } else if (checked == 0) {
    outcome.unchecked.push_back({list.file, "It names no operator and no node of these releases.",
                                 "Name a list of operators or a saved graph."});
  }
  return outcome;
}

}  // namespace tora::check
