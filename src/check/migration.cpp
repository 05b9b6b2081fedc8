#include "tora/check/migration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/targets/manifest.hpp"
#include "tora/verify/compare.hpp"

namespace tora::check {
namespace {

using targets::Binding;

std::vector<const Binding*> nodes_of(const drift::Side& side) {
  const targets::Surface& surface = side.surfaces.at(&targets::find_target("nodes"));
  std::vector<const Binding*> nodes;
  for (const drift::Known& known : side.operators) {
    if (const auto found = surface.find(known.entry.name); known.holds && found != surface.end())
      nodes.push_back(&found->second.front());
  }
  return nodes;
}

/// What an input has while it is unset. Nothing if it must be set.
std::optional<Json> value_when_unset(const schema::Argument& argument) {
  if (argument.default_value) return std::optional<Json>(std::in_place, targets::default_json(*argument.default_value));
  return argument.type.is_optional() ? std::optional<Json>(std::in_place) : std::nullopt;
}

/// Compares one node's ports in two releases. Where the graph's wiring is not known, any port may be in use.
class PortPlanner {
 public:
  PortPlanner(const Binding& before, const Binding& after, NodePlan& plan)
      : m_before(before), m_after(after), m_plan(plan), m_wiring(plan.node.wiring ? &*plan.node.wiring : nullptr) {}

  void plan() {
    const verify::Counterparts same = verify::counterparts(m_before.op->schema, m_after.op->schema);
    for (std::size_t i = 0; i < same.arguments.size(); ++i) plan_input(i, same.arguments[i]);
    for (std::size_t i = 0; i < same.results.size(); ++i) plan_output(i, same.results[i]);
    for (std::size_t i = 0; i < m_after.inputs.size(); ++i) {
      if (std::ranges::count(same.arguments, std::optional(i)) != 0 || m_after.op->schema.arguments[i].default_value ||
          (m_wiring != nullptr && !uses(m_wiring->inputs, m_after.inputs[i]).empty()))
        continue;
      m_plan.obstacles.push_back(
          m_after.op->schema.arguments[i].type.is_optional()
              ? fmt::format("It has a new input without a default, '{}': give that a value, or None.",
                            m_after.inputs[i])
              : fmt::format("It has a new required input, '{}': give that a value.", m_after.inputs[i]));
    }
  }

 private:
  static std::vector<Label> uses(const std::vector<Label>& labels, std::string_view text) {
    std::vector<Label> found;
    std::ranges::copy_if(labels, std::back_inserter(found), [&](const Label& label) { return label.text == text; });
    return found;
  }

  /// A node that keeps its ID may have been migrated before, and then a label that it has now is meant as that.
  void rename(const std::vector<Label>& used, const std::string& was, const std::string& is,
              const std::vector<std::string>& new_labels) {
    if (was == is) return;
    if (m_wiring == nullptr) {
      m_plan.obstacles.push_back(fmt::format("Its port '{}' is now '{}': reconnect it in your editor.", was, is));
    } else if (m_before.name != m_after.name || std::ranges::count(new_labels, was) == 0) {
      for (const Label& label : used) m_plan.renamed.emplace_back(label, is);
    }
  }

  void plan_input(std::size_t old_index, std::optional<std::size_t> index) {
    const schema::Argument& was = m_before.op->schema.arguments[old_index];
    const std::string& old_label = m_before.inputs[old_index];
    const std::vector<Label> used = m_wiring != nullptr ? uses(m_wiring->inputs, old_label) : std::vector<Label>();
    const bool may_be_set = m_wiring == nullptr || !used.empty();
    if (!index) {
      if (may_be_set) m_plan.obstacles.push_back(fmt::format("Its input '{}' is gone: remove that.", old_label));
      return;
    }
    const schema::Argument& is = m_after.op->schema.arguments[*index];
    const std::string& label = m_after.inputs[*index];
    const std::optional<Json> old_default = value_when_unset(was);
    const std::optional<Json> new_default = value_when_unset(is);
    const bool default_moves = old_default && (!new_default || old_default->dump() != new_default->dump());
    if (!is_subtype(was.type, is.type) && (may_be_set || default_moves)) {
      m_plan.obstacles.push_back(
          is_subtype(was.type.required(), is.type)
              ? fmt::format("Its input '{}' is now '{}', and required: give that a value.", old_label, label)
              : fmt::format("Its input '{}' now takes {} in place of {}: adapt the value.", old_label,
                            to_string(is.type), to_string(was.type)));
      return;
    }
    rename(used, old_label, label, m_after.inputs);
    if (!default_moves) return;
    if (m_wiring == nullptr) {
      (new_default ? m_plan.reminders : m_plan.obstacles)
          .push_back(fmt::format("The default of '{}' is {}: if that input is unset, set it to {}.", label,
                                 new_default ? "now " + json_text(*new_default) : "gone", json_text(*old_default)));
    } else if (used.empty() && uses(m_wiring->inputs, label).empty()) {
      m_plan.pinned.emplace_back(label, json_text(*old_default));
    }
  }

  void plan_output(std::size_t old_index, std::optional<std::size_t> index) {
    const std::string& old_label = m_before.outputs[old_index];
    const std::vector<Label> used = m_wiring != nullptr ? uses(m_wiring->outputs, old_label) : std::vector<Label>();
    const bool is_implied = m_wiring != nullptr && old_index == 0 && !uses(m_wiring->outputs, "").empty();
    if (m_wiring != nullptr && used.empty() && !is_implied) return;
    if (!index) {
      m_plan.obstacles.push_back(fmt::format("Its output '{}' is gone: disconnect that.", old_label));
      return;
    }
    const schema::Type& was = m_before.op->schema.results[old_index].type;
    const schema::Type& is = m_after.op->schema.results[*index].type;
    if (!is_subtype(is, was)) {
      m_plan.obstacles.push_back(fmt::format("Its output '{}' now gives {} in place of {}: adapt what takes it.",
                                             old_label, to_string(is), to_string(was)));
    } else if (is_implied && *index != 0) {
      m_plan.obstacles.push_back(
          fmt::format(R"(Its output '{0}' is no longer the first: add "port": "{0}" to its connections.)", old_label));
    } else {
      rename(used, old_label, m_after.outputs[*index], m_after.outputs);
    }
  }

  const Binding& m_before;
  const Binding& m_after;
  NodePlan& m_plan;
  const Wiring* m_wiring;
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
  for (const Binding* node : nodes_of(from)) m_old_by_id.emplace(node->name, node);
  for (const Binding* node : nodes_of(to)) {
    m_new_by_id.emplace(node->name, node);
    m_new_by_name.emplace(node->op->schema.name(), node);
  }
}

std::string Migrator::loss_of(const std::string& operation) const {
  const auto change = std::ranges::lower_bound(m_diff.changes, operation, {}, &drift::OperatorChange::name);
  if (change == m_diff.changes.end() || change->name != operation) return "It is gone.";
  const rules::Finding& finding = *std::ranges::max_element(change->findings, {}, &rules::Finding::severity);
  return std::string(trim(finding.message + " " + finding.further_cause()));
}

NodePlan Migrator::plan(const GraphNode& node) const {
  NodePlan plan{.node = node, .new_id = node.id};
  const auto before = m_old_by_id.find(node.id);
  if (before == m_old_by_id.end()) {
    // In another's format, an ID may be of anything.
    if (const auto current = m_new_by_id.find(node.id); current != m_new_by_id.end()) {
      plan.operation = current->second->op->schema.name();
    } else if (node.wiring) {
      plan.obstacles.emplace_back(
          "Neither release has this node: name the one that the graph was saved with as --from, or replace the node.");
    }
    return plan;
  }
  plan.operation = before->second->op->schema.name();
  const auto after = m_new_by_name.find(plan.operation);
  if (after == m_new_by_name.end()) {
    plan.is_gone = true;
    plan.obstacles.push_back(loss_of(plan.operation) + " Replace the node.");
    return plan;
  }
  plan.new_id = after->second->name;
  PortPlanner(*before->second, *after->second, plan).plan();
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
