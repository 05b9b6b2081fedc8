#include "port_planner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/targets/manifest.hpp"

namespace tora::check {
namespace {

using targets::Binding;
using targets::Counterpart;

/// What an input has while it is unset. Nothing if it must be set.
std::optional<Json> value_when_unset(const schema::Argument& argument) {
  if (argument.default_value) return std::optional<Json>(std::in_place, targets::default_json(*argument.default_value));
  return argument.type.is_optional() ? std::optional<Json>(std::in_place) : std::nullopt;
}

/// Whether to leave an input unset no longer gives what it did.
bool default_moves(const schema::Argument& was, const schema::Argument& is) {
  const std::optional<Json> old_default = value_when_unset(was);
  const std::optional<Json> new_default = value_when_unset(is);
  return old_default && (!new_default || old_default->dump() != new_default->dump());
}

class PortPlanner {
 public:
  PortPlanner(const Binding& before, const Binding& after, NodePlan& plan)
      : m_before(before), m_after(after), m_plan(plan), m_wiring(plan.node.wiring ? &*plan.node.wiring : nullptr) {}

  void plan(const targets::Renames& decided) {
    const targets::Counterparts found = targets::counterparts(m_before.op->schema, m_after.op->schema, decided);
    std::vector<std::optional<std::size_t>> settled;
    settled.reserve(found.arguments.size());
    for (std::size_t i = 0; i < found.arguments.size(); ++i) {
      const Counterpart& input = found.arguments[i];
      if (input.maybe && question_input(i, *input.maybe)) {
        settled.push_back(input.maybe);
      } else {
        plan_input(i, settled.emplace_back(input.same));
      }
    }
    for (std::size_t i = 0; i < found.results.size(); ++i) plan_output(i, found.results[i]);
    if (m_wiring != nullptr &&
        (m_before.name != m_after.name || m_before.inputs != m_after.inputs || !m_plan.pinned.empty())) {
      refuse_unknown(m_wiring->inputs, input_labels(m_before), input_labels(m_after));
      refuse_unknown(m_wiring->outputs, m_before.outputs, m_after.outputs);
    }
    for (std::size_t i = 0; i < m_after.inputs.size(); ++i) {
      if (std::ranges::count(settled, std::optional(i)) != 0 || m_after.op->schema.arguments[i].default_value ||
          is_set(m_after, i))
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

  /// Whether the graph is known to set a port of this argument.
  bool is_set(const Binding& node, std::size_t argument) const {
    return m_wiring != nullptr && std::ranges::any_of(node.keys_of(argument), [&](const std::string& label) {
             return !uses(m_wiring->inputs, label).empty();
           });
  }

  /// Makes an obstacle of each label that neither release has, since it may be that of a port which changed.
  void refuse_unknown(const std::vector<Label>& used, const std::vector<std::string>& old_labels,
                      const std::vector<std::string>& new_labels) {
    NameSet unknown;
    for (const Label& label : used) {
      if (!label.text.empty() && std::ranges::count(old_labels, label.text) == 0 &&
          std::ranges::count(new_labels, label.text) == 0)
        unknown.insert(label.text);
    }
    for (const std::string& label : unknown) {
      m_plan.obstacles.push_back(fmt::format(
          "It has no port '{}' in either release: name the graph's ports file with --ports, or correct the label.",
          label));
    }
  }

  /// Asks the user whether a port only has a new name, or is another value in the same place.
  void ask(std::string_view side, const std::string& old_label, const std::string& label, const std::string& was,
           const std::string& is) {
    const std::string fact =
        old_label == label
            ? fmt::format("Its {} '{}' may now be another value.", side, label)
            : fmt::format("In place of its {} '{}' is '{}', which may be another value.", side, old_label, label);
    m_plan.obstacles.push_back(
        fact + (m_wiring == nullptr
                    ? " Find out whether it is, and reconnect it in your editor."
                    : fmt::format(" If it means the same, run 'tora migrate' with --rename {}:{}={}. If not, {}.",
                                  m_plan.operation, was, is,
                                  side == "input" ? "set the new input instead" : "connect another output or none")));
  }

  /// Whether it matters to the graph if the input at `index` is the old one. If so, that is an obstacle.
  bool question_input(std::size_t old_index, std::size_t index) {
    const schema::Argument& was = m_before.op->schema.arguments[old_index];
    const schema::Argument& is = m_after.op->schema.arguments[index];
    const std::string& label = m_after.inputs[index];
    if (m_wiring != nullptr && !is_set(m_before, old_index) && (!default_moves(was, is) || is_set(m_after, index)))
      return false;
    if (is_subtype(was.type, is.type)) {
      ask("input", m_before.inputs[old_index], label, was.name, is.name);
    } else {
      m_plan.obstacles.push_back(
          fmt::format("In place of its input '{}' is '{}', which takes {} and not {}: set that one instead.",
                      m_before.inputs[old_index], label, to_string(is.type), to_string(was.type)));
    }
    return true;
  }

  /// Plans a port's new label. A node that keeps its ID may have been migrated before, so there an old label stays if
  /// the node still has a port of that name.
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
    const bool may_be_set = m_wiring == nullptr || is_set(m_before, old_index);
    if (!index) {
      if (may_be_set) m_plan.obstacles.push_back(fmt::format("Its input '{}' is gone: remove that.", old_label));
      return;
    }
    const schema::Argument& is = m_after.op->schema.arguments[*index];
    const std::string& label = m_after.inputs[*index];
    const std::optional<Json> old_default = value_when_unset(was);
    const std::optional<Json> new_default = value_when_unset(is);
    if (!is_subtype(was.type, is.type) && (may_be_set || default_moves(was, is))) {
      m_plan.obstacles.push_back(
          is_subtype(was.type.required(), is.type)
              ? fmt::format("Its input '{}' is now '{}', and required: give that a value.", old_label, label)
              : fmt::format("Its input '{}' now takes {} in place of {}: adapt the value.", old_label,
                            to_string(is.type), to_string(was.type)));
      return;
    }
    if (m_before.parts.contains(old_index) || m_after.parts.contains(*index)) return plan_split(old_index, *index);
    if (!used.empty() && std::ranges::count(m_before.inputs, label) == 0 && !uses(m_wiring->inputs, label).empty()) {
      m_plan.obstacles.push_back(
          fmt::format("Its input '{}' is now '{}', and the graph sets both: keep one.", old_label, label));
      return;
    }
    rename(used, old_label, label, m_after.inputs);
    if (!old_default || !default_moves(was, is)) return;
    if (m_wiring == nullptr) {
      (new_default ? m_plan.reminders : m_plan.obstacles)
          .push_back(fmt::format("The default of '{}' is {}: if that input is unset, set it to {}.", label,
                                 new_default ? "now " + json_text(*new_default) : "gone", json_text(*old_default)));
    } else if (used.empty() && uses(m_wiring->inputs, label).empty()) {
      m_plan.pinned.emplace_back(label, json_text(*old_default));
    }
  }

  /// For an argument that has a port for each element, in one release or in both.
  void plan_split(std::size_t old_index, std::size_t index) {
    const schema::Argument& was = m_before.op->schema.arguments[old_index];
    const schema::Argument& is = m_after.op->schema.arguments[index];
    const std::vector<std::string> labels = m_after.keys_of(index);
    const bool is_split_alike =
        m_before.parts.contains(old_index) && m_after.parts.contains(index) && m_before.keys_of(old_index) == labels;
    if (!is_split_alike) {
      if (m_wiring == nullptr || is_set(m_before, old_index) || (default_moves(was, is) && !is_set(m_after, index)))
        m_plan.obstacles.push_back(fmt::format(
            "Its input '{}' is now '{}', since only one release's schema fits the split ports: set that instead.",
            m_before.inputs[old_index], m_after.inputs[index]));
      return;
    }
    if (!default_moves(was, is)) return;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const std::optional<std::int64_t> share = targets::default_of_element(was, i);
      if ((share && share == targets::default_of_element(is, i)) ||
          (m_wiring != nullptr && !uses(m_wiring->inputs, labels[i]).empty()))
        continue;
      if (share && m_wiring != nullptr) {
        m_plan.pinned.emplace_back(labels[i], std::to_string(*share));
      } else {
        (share ? m_plan.reminders : m_plan.obstacles)
            .push_back(fmt::format("The default of '{}' has changed: if that input is unset, set it{}.", labels[i],
                                   share ? fmt::format(" to {}", *share) : ""));
      }
    }
  }

  void plan_output(std::size_t old_index, const Counterpart& output) {
    const std::optional<std::size_t> index = output.same ? output.same : output.maybe;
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
    } else if (!output.same) {
      ask("output", old_label, m_after.outputs[*index], targets::result_name(m_before.op->schema, old_index),
          targets::result_name(m_after.op->schema, *index));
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

}  // namespace

std::vector<std::string> input_labels(const Binding& node) {
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < node.inputs.size(); ++i) std::ranges::move(node.keys_of(i), std::back_inserter(labels));
  return labels;
}

void plan_ports(const Binding& before, const Binding& after, const targets::Renames& decided, NodePlan& plan) {
  PortPlanner(before, after, plan).plan(decided);
}

}  // namespace tora::check
