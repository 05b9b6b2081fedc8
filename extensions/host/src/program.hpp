#pragma once

#include <Registry.hpp>
#include <functional>
#include <optional>

namespace tora::host {

using Results = std::vector<std::pair<std::string, Data::Variant>>;

/// Where a value comes from when its step runs.
struct Source {
  std::optional<std::size_t> slot;  ///< Nothing for a list, which is made of `items`.
  std::optional<std::size_t> item;  ///< The one to take, of a list in the slot.
  std::vector<Source> items;
};

/// Holds a value from the step that makes it to the last one that needs it.
struct Slot {
  Data::Variant value;
  std::function<Data::Variant()> load;  ///< For a value that is read when it is first needed.
};

struct Step {
  std::string subject;  ///< Its place and its name, for an error.
  const NodeType* type = nullptr;
  std::shared_ptr<Processor> node;
  std::vector<std::pair<std::string_view, Source>> sources;  ///< By port label.
  std::size_t first_result = 0;                              ///< Its outputs have the slots from this one on.
};

/// A graph that is checked and put in order.
class Program {
 public:
  Program(std::vector<Slot> slots, std::vector<Step> steps, std::vector<std::pair<std::string, Source>> outputs);

  /// Throws a `NodeError`.
  Results run() &&;

 private:
  Data::Variant value_of(const Source& source);
  void run_step(const Step& step);

  std::vector<Slot> m_slots;
  std::vector<Step> m_steps;
  std::vector<std::pair<std::string, Source>> m_outputs;
  std::vector<std::size_t> m_uses;  ///< Of each slot, that are still to come.
  Data::Properties m_inputs;        ///< Of the step that runs.
  Data::Properties m_results;
};

}  // namespace tora::host
