#include "tora/report/explain.hpp"

#include <fmt/core.h>

#include "console.hpp"
#include "tora/schema/names.hpp"
#include "tora/schema/node_id.hpp"
#include "tora/support/resources.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/recorded.hpp"
#include "verification.hpp"

namespace tora::cli {
namespace {

struct ExplainOptions {
  std::string name;
  std::string ports;
  bool rules = false;
  SelectionOptions selection;
};

[[noreturn]] void fail_to_find(const std::string& name, const std::vector<std::string_view>& names) {
  std::string guess = schema::nearest_name(name, names);
  if (guess.empty()) guess = nearest(name, verify::rule_ids());
  throw input_error({}, fmt::format("no operation or rule is called '{}'", name),
                    guess.empty() ? "Give an exact name such as add.Tensor, a node ID or a rule's ID."
                                  : fmt::format("did you mean '{}'?", guess));
}

int run_explain(const ExplainOptions& options) {
  if (options.rules || verify::find_rule(options.name) != nullptr) {
    print(options.rules ? report::rules_table() : report::explain_rule(*verify::find_rule(options.name)));
    return exit_done;
  }
  if (options.name.empty())
    throw input_error({}, "explain what?", "Give an operation's name, a node ID, a rule's ID or --rules.");
  if (contains(options.name, "-") && options.name.size() != 36)
    fail_to_find(options.name, {});  // No need for a libtorch.

  const emit::PortRules ports(read_config(options.ports, emit::usual_ports_path));
  Verification run(options.selection, {.kernels = true, .autogen = true});
  const std::string_view name = without_prefix(without_prefix(options.name, "aten::"), "at::");
  const auto is_named = [&](const verify::Operation& operation) {
    return operation.entry.name == name ||
           (contains(name, "-") && operation.entry.op && schema::node_id(operation.entry.op->schema).uuid() == name);
  };
  const std::vector<verify::Operation>& operations = run.audit().operations;
  std::vector<std::string_view> overloads;
  for (const verify::Operation& operation : operations) {
    if (schema::base_name(operation.entry.name) == name && !is_named(operation))
      overloads.emplace_back(operation.entry.name);
  }
  const auto found = std::ranges::find_if(operations, is_named);
  if (found == operations.end() && overloads.empty()) fail_to_find(std::string(name), run.inputs().source.names());
  if (found == operations.end()) {
    throw input_error({}, fmt::format("'{}' has only named overloads", name),
                      fmt::format("did you mean one of {}?", join(overloads, ", ")));
  }
  print(report::explain_operation(*found, run.release(), ports, emit::plan_c(run.inputs().source)));
  if (!overloads.empty()) print(fmt::format("  {:<10} {}\n", "overloads", join(overloads, ", ")));
  return exit_done;
}

}  // namespace

void add_explain(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "explain", "One operation from schema to declaration to node, or a rule", chosen, run_explain);
  command.add_option("NAME", options.name, "An operation such as add.Tensor, a node ID, or a rule's ID")->type_name("");
  command.add_flag("--rules", options.rules, "Print all rules as a Markdown table");
  options.selection.add_to(command);
  add_path(command, "--ports", options.ports, "FILE", "Port labels and types, as for gen");
}

}  // namespace tora::cli
