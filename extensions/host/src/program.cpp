#include "program.hpp"

namespace tora::host {
namespace {

void count_uses(const Source& source, std::vector<std::size_t>& uses) {
  if (source.slot) ++uses[*source.slot];
  for (const Source& item : source.items) count_uses(item, uses);
}

}  // namespace

Program::Program(std::vector<Slot> slots, std::vector<Step> steps, std::vector<std::pair<std::string, Source>> outputs)
    : m_slots(std::move(slots)), m_steps(std::move(steps)), m_outputs(std::move(outputs)), m_uses(m_slots.size()) {
  for (const Step& step : m_steps) {
    for (const auto& [label, source] : step.sources) count_uses(source, m_uses);
  }
  for (const auto& [name, source] : m_outputs) count_uses(source, m_uses);
}

/// The last use of a slot takes its value away.
Data::Variant Program::value_of(const Source& source) {
  if (!source.slot) {
    Data::Variant::List items;
    items.reserve(source.items.size());
    for (const Source& item : source.items) items.push_back(value_of(item));
    return Data::Variant(std::move(items));
  }
  Slot& slot = m_slots[*source.slot];
  if (slot.load) slot.value = std::exchange(slot.load, {})();
  const bool is_last = --m_uses[*source.slot] == 0;
  if (!source.item) return is_last ? std::exchange(slot.value, {}) : slot.value;
  const auto* list = slot.value.get_if<Data::Variant::List>();
  if (list == nullptr || *source.item >= list->size())
    throw NodeError("there is no item " + std::to_string(*source.item) + " in " + slot.value.describe());
  Data::Variant item = (*list)[*source.item];
  if (is_last) slot.value = {};
  return item;
}

void Program::run_step(const Step& step) {
  for (const auto& [label, source] : step.sources) m_inputs.set(label, value_of(source));
  step.type->process(*step.node, m_inputs, m_results);
  std::size_t slot = step.first_result;
  for (const Data::Port& port : step.node->output_ports()) {
    if (m_uses[slot] != 0) m_slots[slot].value = m_results.get(port);
    ++slot;
  }
  m_inputs.clear();
  m_results.clear();
}

Results Program::run() && {
  for (const Step& step : m_steps) {
    try {
      run_step(step);
    } catch (const NodeError& error) {
      throw NodeError(step.subject + error.what());
    }
  }
  Results results;
  for (const auto& [name, source] : m_outputs) {
    try {
      results.emplace_back(name, value_of(source));
    } catch (const NodeError& error) {
      throw NodeError("the output '" + name + "': " + error.what());
    }
  }
  return results;
}

}  // namespace tora::host
