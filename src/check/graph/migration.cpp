#include "tora/check/migration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "port_planner.hpp"
#include "tora/support/json.hpp"

namespace tora::check {
namespace {

using targets::Binding;

std::vector<Binding> nodes_of(const drift::Side& side) {
  const targets::Surface& surface = *side.surfaces.at(&targets::find_target("nodes"));
  std::vector<Binding> nodes;
  for (const drift::Known& known : side.operators) {
    if (known.holds) std::ranges::move(surface.bindings_of(known.entry.name), std::back_inserter(nodes));
  }
  return nodes;
}

/// The names that `--rename` knows a node's ports by.
struct NamedPorts {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;

  explicit NamedPorts(const schema::Schema& schema) {
    for (const schema::Argument& argument : schema.arguments) inputs.push_back(argument.name);
    for (std::size_t i = 0; i < schema.results.size(); ++i) outputs.push_back(targets::result_name(schema, i));
  }

  std::string text() const { return fmt::format("({}) -> ({})", join(inputs, ", "), join(outputs, ", ")); }
};

struct TextEdit {
  std::size_t begin;
  std::size_t end;
  std::string text;
};

std::string in_the_case_of(std::string_view old_id, std::string id) {
  if (std::ranges::none_of(old_id, [](char c) { return c >= 'a'; }) && std::ranges::any_of(old_id, is_letter))
    std::ranges::transform(id, id.begin(), [](char c) { return is_letter(c) ? static_cast<char>(c - 'a' + 'A') : c; });
  return id;
}

/// The pinned inputs come first, set off as the first one is.
TextEdit pinning_edit(const std::string& text, const NodePlan& plan, const Wiring& wiring) {
  const auto members = [&](const std::string& space) {
    return join(plan.pinned, "," + (space.empty() ? " " : space),
                [](const auto& pin) { return json_text(pin.first) + ": " + pin.second; });
  };
  if (!wiring.inputs_begin) {
    const std::size_t past_id = plan.node.offset + node_id_length + 1;
    return {past_id, past_id, ", \"inputs\": {" + members("") + "}"};
  }
  const std::size_t at = *wiring.inputs_begin;
  if (wiring.inputs.empty()) return {at, at, members("")};
  const std::string space = text.substr(at, wiring.inputs.front().begin - at);
  return {at, at, space + members(space) + (space.empty() ? ", " : ",")};
}

}  // namespace

bool NodePlan::changes() const {
  return obstacles.empty() && (new_id != node.id || !renamed.empty() || !pinned.empty());
}

std::string NodePlan::steps() const {
  std::vector<std::string> sentences;
  if (new_id != node.id) sentences.push_back(fmt::format("Its ID is now {}.", new_id));
  for (const auto& [label, text] : renamed) {
    const std::string sentence = fmt::format("Its port '{}' is now '{}'.", label.text, text);
    if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(sentence);
  }
  for (const auto& [label, value] : pinned)
    sentences.push_back(fmt::format("Its input '{}' gets the old default, {}.", label, value));
  return join(sentences, " ");
}

Migrator::Migrator(const drift::Side& from, const drift::Side& to, const drift::Diff& diff) : m_diff(diff) {
  for (const Binding& node : nodes_of(from)) m_old_by_id.emplace(node.name, node);
  for (const Binding& node : nodes_of(to)) {
    m_new_by_id.emplace(node.name, node);
    m_new_by_name.emplace(node.op->schema.name(), node);
  }
}

void Migrator::accept_rename(const std::string& decision) {
  const auto refusal = [&](const std::string& problem, std::string remedy) {
    return input_error({}, fmt::format("--rename '{}': {}", one_line(decision), problem), std::move(remedy));
  };
  const std::size_t colon = decision.rfind(':');
  const std::size_t equals = decision.find('=', colon);
  if (equals == std::string::npos)
    throw refusal("this is not OPERATION:OLD=NEW", "Write it as the report of 'tora migrate --check' does.");
  const std::string operation = decision.substr(0, colon);
  const std::string was = decision.substr(colon + 1, equals - colon - 1);
  const std::string is = decision.substr(equals + 1);

  const auto before =
      std::ranges::find_if(m_old_by_id, [&](const auto& node) { return node.second.op->schema.name() == operation; });
  const auto after = m_new_by_name.find(operation);
  if (before == m_old_by_id.end() || after == m_new_by_name.end())
    throw refusal("this operation is not a node of both releases", "Write its exact name, such as add.Tensor.");
  const NamedPorts old_ports(before->second.op->schema);
  const NamedPorts new_ports(after->second.op->schema);
  const auto are_among = [&](std::vector<std::string> NamedPorts::* side) {
    return std::ranges::count(old_ports.*side, was) != 0 && std::ranges::count(new_ports.*side, is) != 0;
  };
  if (!are_among(&NamedPorts::inputs) && !are_among(&NamedPorts::outputs)) {
    throw refusal("these are not an old and a new input, or an old and a new output",
                  fmt::format("The old ports are {}, and the new ones {}.", old_ports.text(), new_ports.text()));
  }
  for (const auto& [other_was, other_is] : m_decided[operation]) {
    if ((other_was == was) != (other_is == is))
      throw refusal(fmt::format("it contradicts {}={}", other_was, other_is), "Keep one of the two.");
  }
  m_decided[operation][was] = is;
}

std::string Migrator::loss_of(const std::string& operation) const {
  const auto change = std::ranges::lower_bound(m_diff.changes, operation, {}, &drift::OperatorChange::name);
  if (change == m_diff.changes.end() || change->name != operation)
    return fmt::format("{} has no node for {}.", m_diff.new_label, operation);
  const rules::Finding& finding = *std::ranges::max_element(change->findings, {}, &rules::Finding::severity);
  return std::string(trim(finding.message + " " + finding.further_cause()));
}

std::string Migrator::unknown_port_of(const GraphNode& node) const {
  std::string operation;
  NameSet inputs;
  NameSet outputs;
  const auto add_ports = [&](const auto& bindings, const std::string& key) {
    const auto found = bindings.find(key);
    if (found == bindings.end()) return;
    const Binding& binding = found->second;
    operation = binding.op->schema.name();
    std::ranges::move(input_labels(binding), std::inserter(inputs, inputs.end()));
    outputs.insert(binding.outputs.begin(), binding.outputs.end());
  };
  add_ports(m_old_by_id, node.id);
  add_ports(m_new_by_id, node.id);
  add_ports(m_new_by_name, operation);  // A person may have rewired the node before its ID is migrated.
  if (!node.wiring || operation.empty()) return "";
  for (const auto& [side, used, known] :
       {std::tuple("input", &node.wiring->inputs, &inputs), std::tuple("output", &node.wiring->outputs, &outputs)}) {
    for (const Label& label : *used) {
      if (!label.text.empty() && !known->contains(label.text))
        return fmt::format("The node of {} has no {} '{}'; it has '{}'.", operation, side, label.text,
                           join(*known, "', '"));
    }
  }
  return "";
}

NodePlan Migrator::plan(const GraphNode& node) const {
  NodePlan plan = plan_upgrade(node);
  if (const std::string fault = unknown_port_of(node); !fault.empty() && plan.obstacles.empty())
    plan.obstacles.push_back(fault + " " + mend_the_label);
  return plan;
}

NodePlan Migrator::plan_upgrade(const GraphNode& node) const {
  NodePlan plan{.node = node, .new_id = node.id};
  const auto before = m_old_by_id.find(node.id);
  if (before == m_old_by_id.end()) {
    // In another's format, an ID may be of anything.
    if (const auto current = m_new_by_id.find(node.id); current != m_new_by_id.end()) {
      plan.operation = current->second.op->schema.name();
    } else if (node.wiring) {
      plan.obstacles.emplace_back(
          "Neither release has this node: name the one that the graph was saved with as --from, or replace the node.");
    }
    return plan;
  }
  plan.operation = before->second.op->schema.name();
  const auto after = m_new_by_name.find(plan.operation);
  if (after == m_new_by_name.end()) {
    plan.is_gone = true;
    plan.obstacles.push_back(loss_of(plan.operation) + " Replace the node.");
    return plan;
  }
  plan.new_id = after->second.name;
  const auto decided = m_decided.find(plan.operation);
  plan_ports(before->second, after->second, decided != m_decided.end() ? decided->second : targets::Renames(), plan);
  return plan;
}

TextFile migrated(TextFile file, const std::vector<NodePlan>& plans) {
  std::vector<TextEdit> edits;
  for (const NodePlan& plan : plans) {
    if (!plan.changes()) continue;
    const GraphNode& node = plan.node;
    if (plan.new_id != node.id) {
      edits.push_back({node.offset, node.offset + node_id_length,
                       in_the_case_of(std::string_view(file.text).substr(node.offset, node_id_length), plan.new_id)});
    }
    if (node.wiring && !plan.pinned.empty()) edits.push_back(pinning_edit(file.text, plan, *node.wiring));
    for (const auto& [label, text] : plan.renamed) edits.push_back({label.begin, label.end, json_text(text)});
  }
  std::ranges::stable_sort(edits, {}, &TextEdit::begin);
  std::string text;
  std::size_t copied = 0;
  for (const TextEdit& edit : edits) {
    if (edit.begin < copied) continue;  // Two nodes of one name claim the same connection.
    text.append(file.text, copied, edit.begin - copied).append(edit.text);
    copied = edit.end;
  }
  file.text = text.append(file.text, copied);
  return file;
}

}  // namespace tora::check
