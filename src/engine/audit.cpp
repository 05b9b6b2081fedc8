#include <fmt/core.h>

#include "gate.hpp"
#include "inputs.hpp"
#include "tora/report/report.hpp"
#include "tora/schema/names.hpp"
#include "tora/support/text.hpp"

namespace tora::engine {
namespace {

[[noreturn]] void fail_to_find(const std::string& name, const std::vector<std::string_view>& names) {
  std::string guess = schema::nearest_name(name, names);
  if (guess.empty()) guess = nearest(name, rules::rule_ids());
  throw input_error({}, fmt::format("no operation or rule is called '{}'", name),
                    guess.empty() ? "Give an exact name such as add.Tensor, a node ID or a rule's ID."
                                  : fmt::format("did you mean '{}'?", guess));
}

bool is_called(const verify::Operation& operation, std::string_view name) {
  return operation.entry.name == name ||
         (contains(name, "-") && operation.entry.op && schema::node_id(operation.entry.op->schema).uuid() == name);
}

}  // namespace

Result audit(const AuditOptions& options) {
  Run run(options.report.output);
  const GateFiles gate(run, options.gate);
  const Selected selected = load_selected(run, options.selection, {.kernels = true});
  const verify::Scope scope{
      .kernels = true, .require_cuda = options.selection.require_cuda, .coverage = true, .warnings = true};
  verify::Audit found = verify::audit(selected.inputs.source, selected.release(), selected.selector, scope);
  check_selection(run, selected.selector, selected.inputs.source.names(), found.selected() != 0, true);
  const verify::Audit audit = gate.apply(std::move(found));
  run.write(report::render(audit, options.max, options.report.final_style()), options.report.output);
  return run.finish(any_fails(subjects_of(audit)));
}

Result explain(const ExplainOptions& options) {
  if (options.rules) return {report::rules_table()};
  if (const rules::Rule* rule = rules::find_rule(options.name)) return {report::explain_rule(*rule)};
  if (options.name.empty())
    throw input_error({}, "explain what?", "Give an operation's name, a node ID, a rule's ID or --rules.");
  constexpr std::size_t length_of_an_id = 36;
  if (contains(options.name, "-") && options.name.size() != length_of_an_id)
    fail_to_find(options.name, {});  // No need for a libtorch.

  Run run;
  const targets::Targets made = make_targets(run, options.ports);
  const Selected selected = load_selected(run, options.selection, {.kernels = true, .autogen = true});
  const verify::Audit audit = verify::audit(selected.inputs.source, selected.release(), selected.selector,
                                            {.require_cuda = options.selection.require_cuda, .warnings = true});
  const std::string_view name = without_prefix(without_prefix(options.name, "aten::"), "at::");
  const verify::Operation* found = nullptr;
  std::vector<std::string_view> overloads;
  for (const verify::Operation& operation : audit.operations) {
    if (is_called(operation, name)) {
      if (found == nullptr) found = &operation;
    } else if (schema::base_name(operation.entry.name) == name) {
      overloads.emplace_back(operation.entry.name);
    }
  }
  if (found == nullptr && overloads.empty()) fail_to_find(std::string(name), selected.inputs.source.names());
  if (found == nullptr)
    throw input_error({}, fmt::format("'{}' has only named overloads", name),
                      fmt::format("did you mean one of {}?", join(overloads, ", ")));
  targets::Lines bindings;
  for (const auto& [description, target] : made) {
    if (found->entry.op)
      std::ranges::move(target->explain(*found, selected.inputs.source), std::back_inserter(bindings));
  }
  run.write(report::explain_operation(*found, selected.release(), bindings));
  if (!overloads.empty()) run.print(fmt::format("  {:<10} {}\n", "overloads", join(overloads, ", ")));
  return run.finish();
}

}  // namespace tora::engine
