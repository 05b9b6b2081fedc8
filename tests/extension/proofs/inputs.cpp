#include "inputs.hpp"

#include <ATen/ops/empty.h>

#include <algorithm>

#include "table.hpp"

namespace proofs {
namespace {

const std::vector<TableEntry>& written_inputs() {
  static const std::vector<TableEntry> entries = read_table("inputs.txt");
  return entries;
}

bool is_for_all_entries(const TableEntry& entry) { return entry.heads == std::vector<std::string>{"let"}; }

Definitions definitions_for(const std::string& operation) {
  Definitions definitions;
  // A merge keeps what is there, so the last entry goes first.
  for (auto entry = written_inputs().rbegin(); entry != written_inputs().rend(); ++entry) {
    if (entry->covers(operation)) definitions.merge(parse_definitions(entry->text));
  }
  for (const TableEntry& entry : written_inputs()) {
    if (!definitions.empty() && is_for_all_entries(entry)) definitions.merge(parse_definitions(entry.text));
  }
  return definitions;
}

std::optional<c10::OperatorHandle> functional_overload(const c10::FunctionSchema& schema) {
  static const std::vector<c10::OperatorName> names = c10::Dispatcher::singleton().getAllOpNames();
  std::vector<c10::Argument> inputs = schema.arguments();
  const std::size_t outs = std::erase_if(inputs, [](const c10::Argument& argument) { return argument.is_out(); });
  if (outs == 0) return std::nullopt;
  const auto alike = [](const c10::Argument& a, const c10::Argument& b) {
    return a.name() == b.name() && *a.type() == *b.type();
  };
  for (const c10::OperatorName& name : names) {
    if (name.name != schema.name()) continue;
    auto other = c10::Dispatcher::singleton().findSchema(name);
    if (other && other->schema().returns().size() == outs &&
        std::ranges::equal(other->schema().arguments(), inputs, alike))
      return other;
  }
  return std::nullopt;
}

}  // namespace

Inputs::Inputs(const std::string& operation)
    : op_(operator_named(operation)),
      functional_(functional_overload(op_.schema())),
      definitions_(definitions_for(operation)) {}

torch::jit::Stack Inputs::untyped_outs(std::size_t attempt, at::Device device) const {
  if (attempt > 0) return guess_arguments(op_.schema(), attempt - 1, device);
  if (definitions_.empty()) throw std::runtime_error("inputs.txt has no entry for it");
  return evaluate_arguments(op_.schema(), definitions_, kept_, device);
}

torch::jit::Stack Inputs::arguments(std::size_t attempt, at::Device device) const {
  torch::jit::Stack stack = untyped_outs(attempt, device);
  const auto is_empty = [](const c10::IValue& out) { return out.isTensor() && out.toTensor().numel() == 0; };
  if (!functional_ || !is_empty(stack.back())) return stack;
  // An out that is left to be resized gets the type of the functional overload's result. That overload may write to
  // its arguments, so it gets its own.
  const std::size_t first_out = functional_->schema().arguments().size();
  torch::jit::Stack results = untyped_outs(attempt, device);
  results.resize(first_out);
  functional_->callBoxed(results);
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (results[i].isTensor() && results[i].toTensor().defined())
      stack[first_out + i] = at::empty({0}, results[i].toTensor().options());
  }
  return stack;
}

std::vector<std::string> unused_inputs(const std::vector<std::string>& operations) {
  std::vector<std::string> unused;
  for (const TableEntry& entry : written_inputs()) {
    if (is_for_all_entries(entry)) continue;
    for (const std::string& head : entry.heads) {
      if (std::ranges::none_of(operations, [&](const std::string& name) { return matches_operation(head, name); }))
        unused.push_back(head);
    }
  }
  return unused;
}

}  // namespace proofs
