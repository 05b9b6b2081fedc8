#include <fmt/format.h>

#include <algorithm>

#include "sides.hpp"
#include "tora/schema/names.hpp"

namespace tora::engine {
namespace {

using SubjectKind = drift::Subject::Kind;

[[noreturn]] void fail_to_find(const std::string& name, const std::vector<std::string_view>& names) {
  std::string guess = schema::nearest_name(name, names);
  if (guess.empty()) guess = nearest(name, rules::rule_ids());
  throw input_error({}, fmt::format("no operation or rule is called '{}'", name),
                    guess.empty() ? "Give an exact name such as add.Tensor, a node ID or a rule's ID."
                                  : fmt::format("did you mean '{}'?", guess));
}

bool is_called(const verify::Operation& operation, std::string_view name) {
  return operation.entry.name == name || (contains(name, "-") && operation.entry.op &&
                                          schema::node_id(operation.entry.op->schema).uuid() == lower(name));
}

/// From its schema to its bindings. Returns false if there is none, and the name may be something else.
bool explain_operation(Run& run, const ExplainOptions& options, const SelectionOptions& selection, bool may_be_other) {
  const targets::Targets made = make_targets(run, options.ports);
  const Selected selected = load_selected(run, selection, {.kernels = true, .autogen = true});
  const verify::Audit audit = verify::audit(selected.inputs.source, selected.release(), selected.selector,
                                            {.require_cuda = selection.require_cuda, .warnings = true});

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
  if (found == nullptr && may_be_other) return false;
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
  return true;
}

[[noreturn]] void fail_to_trace(const drift::Subject& subject, const std::vector<drift::Side>& sides) {
  const drift::Side& side = sides.back();
  std::vector<std::string> names;
  names.reserve(side.operators.size());
  for (const drift::Known& known : side.operators) names.push_back(known.entry.name);
  if (subject.kind == SubjectKind::Header) names.assign(side.whole->headers.begin(), side.whole->headers.end());
  const bool is_declaration = subject.kind == SubjectKind::Declaration;
  if (is_declaration) {
    names.clear();
    for (const api::Entity& entity : side.whole->corpus->entities()) names.push_back(entity.name.text());
  }
  throw input_error(
      {},
      fmt::format("'{}' is not in {}libtorch {}", subject.name, is_declaration ? "the public headers of " : "",
                  join(sides, " or ", [](const drift::Side& one) { return one.label; })),
      did_you_mean(subject.name, std::vector<std::string_view>(names.begin(), names.end()),
                   "Name a release that has it too, and Tora says what took its place."));
}

}  // namespace

Result explain(const ExplainOptions& options) {
  if (options.rules) return {report::rules_table()};
  if (const rules::Rule* rule = rules::find_rule(options.name)) return {report::explain_rule(*rule)};
  if (options.name.empty())
    throw input_error({}, "explain what?",
                      "Give an operation's name, a C++ name, a header, a symbol, a node ID, a rule's ID or --rules.");
  const drift::Subject subject = drift::subject_of(options.name);
  const bool has_dash = !subject.needs_api() && contains(subject.name, "-");
  if (has_dash && subject.name.size() != schema::node_id_length)
    fail_to_find(options.name, {});  // No need for a libtorch.

  Run run;
  SelectionOptions selection = options.selection;
  if (!options.releases.empty()) selection.input.libtorch = options.releases.front();
  // `at::relu` is an operation, and so is `mine::f` in a source of the user's.
  const bool may_be_operation =
      subject.kind == SubjectKind::Operator || has_dash || subject.kind == SubjectKind::Declaration;
  if (options.releases.size() < 2 && may_be_operation &&
      explain_operation(run, options, selection, subject.needs_api()))
    return run.finish();

  std::vector<std::string> releases = options.releases;
  if (releases.empty()) releases.push_back(install::locate(selection.input.libtorch).path.string());
  const std::vector<drift::Side> sides =
      load_sides(run, releases, {.parser = selection.input.parser, .ports = options.ports, .api = subject.needs_api()});
  const drift::Trace trace = drift::trace(subject, sides);
  // That a symbol is nowhere is the very answer.
  if (subject.kind != SubjectKind::Symbol &&
      std::ranges::all_of(trace.steps, [](const drift::Trace::Step& step) { return step.forms.empty(); }))
    fail_to_trace(subject, sides);
  run.write(report::explain_trace(trace));
  return run.finish();
}

}  // namespace tora::engine
