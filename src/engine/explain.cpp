#include <fmt/format.h>

#include <algorithm>

#include "selection.hpp"
#include "sides.hpp"
#include "tora/check/binaries.hpp"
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

bool is_of_torchscript(std::string_view name, const Selected& selected) {
  if (selected.release() == nullptr) return false;
  const auto runtime =
      with_runtime(selected.inputs.libtorch.value(), {.pybind11 = false, .needs = false}).release().runtime;
  return runtime && std::ranges::any_of(runtime->schemas, [wanted = "aten::" + std::string(name)](const auto& named) {
           return named.first == wanted || schema::base_name(named.first) == wanted;
         });
}

/// Prints an operation, from its schema to its bindings. If there is none of that name, it returns false where the name
/// may be of something else, and otherwise throws.
bool explain_operation(Run& run, const ExplainOptions& options, const SelectionOptions& selection, bool may_be_other) {
  const targets::Targets made = make_targets(run, options.ports);
  const Selected selected = load_selected(run, selection, {.kernels = true, .autogen = true});
  const verify::Audit audit = verify::audit(selected.inputs.source, selected.release(), selected.selector,
                                            {.require_cuda = selection.require_cuda, .warnings = true});

  const std::string name(schema::plain_name(options.name));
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
  if (found == nullptr && overloads.empty() && is_of_torchscript(name, selected)) return false;
  if (found == nullptr && overloads.empty()) fail_to_find(name, selected.inputs.source.names());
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

install::Wish wish_of(const drift::Subject& subject) {
  return {.platform = subject.platform,
          .gpu = check::is_of_cuda(subject.name) ? "cuda" : "",
          .python = subject.kind == SubjectKind::Symbol &&
                    (contains(subject.name, "THP") || contains(subject.name, "pybind11"))};
}

[[noreturn]] void fail_to_trace(const drift::Subject& subject, const std::vector<drift::Side>& sides) {
  const bool is_declaration = subject.kind == SubjectKind::Declaration;
  std::vector<std::string> names;
  for (const drift::Side& side : sides) {
    if (subject.kind == SubjectKind::Header) {
      names.insert(names.end(), side.whole->headers.begin(), side.whole->headers.end());
    } else if (is_declaration) {
      for (const api::Entity& entity : side.whole->corpus->entities()) names.push_back(entity.name.text());
    } else {
      for (const drift::Known& known : side.operators) names.push_back(known.entry.name);
      for (const auto& [name, schema] : side.registered()) names.push_back(name);
    }
  }
  throw input_error(
      {},
      fmt::format("'{}' is not in {}libtorch {}", subject.name, is_declaration ? "the public headers of " : "",
                  join(sides, " or ", [](const drift::Side& one) { return one.label; })),
      did_you_mean(subject.name, std::vector<std::string_view>(names.begin(), names.end()),
                   "Name a release that has it too, and Tora says what took its place.") +
          (subject.kind == SubjectKind::Operator && contains(subject.name, "::")
               ? " Python registers some operators, and no library shows those."
               : ""));
}

/// Follows a symbol through the releases by their libraries. It parses headers only on both sides of a loss, to find
/// what took its place.
drift::Trace trace_symbol(Run& run, const drift::Subject& subject, const std::vector<std::string>& releases,
                          const ParserOptions& parser) {
  std::vector<Libtorch> all(releases.size());
  std::vector<drift::Side> sides(releases.size());
  parallel_for(all.size(), [&](std::size_t i) {
    all[i] = open_libtorch(parser.fetcher->resolved({releases[i], "the command line"}, wish_of(subject)), parser,
                           SnapshotPart::WholeApi);
    sides[i] = drift::side_of(with_symbols(all[i]).release(), nullptr, {});
  });
  const drift::Trace first = drift::trace(subject, sides);
  const auto has_it = [&](std::size_t i) { return !first.steps[i].forms.empty(); };
  parallel_for(all.size(), [&](std::size_t i) {
    const bool is_at_loss = has_it(i) ? i + 1 < all.size() && !has_it(i + 1) : i > 0 && has_it(i - 1);
    if (!is_at_loss) return;
    all[i] = with_main_api(std::move(all[i]), parser);
    sides[i] = drift::side_of(all[i].release(), nullptr, {});
  });
  for (const Libtorch& libtorch : all) run.use(libtorch);
  tell_apart(sides, releases);
  return drift::trace(subject, sides);
}

std::vector<drift::Side> sides_for(Run& run, const drift::Subject& subject, const std::vector<std::string>& releases,
                                   const ExplainOptions& options) {
  const targets::Setup setup{make_targets(run, options.ports),
                             read_own_catalog(run, options.selection.narrowing.allowlist)};
  return load_sides(run, releases,
                    {.parser = options.selection.input.parser,
                     .setup = setup,
                     .api = subject.needs_api(),
                     .registered = subject.kind == SubjectKind::Operator},
                    wish_of(subject));
}

bool is_nowhere(const drift::Trace& trace) {
  return std::ranges::all_of(trace.steps, [](const drift::Trace::Step& step) { return step.forms.empty(); });
}

void explain_symbol(Run& run, const drift::Subject& symbol, const std::vector<std::string>& releases,
                    const ExplainOptions& options) {
  const drift::Trace trace = trace_symbol(run, symbol, releases, options.selection.input.parser);
  run.write(report::explain_trace(trace));
  const auto has_a_hint = [](const drift::Trace::Step& step) {
    return !step.successor.empty() || !step.remark.empty();
  };
  if (!is_nowhere(trace) || std::ranges::any_of(trace.steps, has_a_hint)) return;
  // No library exports what is inline.
  if (contains(symbol.name, "::")) {
    const drift::Subject declared{SubjectKind::Declaration, drift::bare_name(symbol.name), symbol.platform};
    const drift::Trace in_headers = drift::trace(declared, sides_for(run, declared, releases, options));
    if (!is_nowhere(in_headers)) return run.write("\nIn the headers: " + report::explain_trace(in_headers));
  }
  run.note("it may be from another release, or from a library that libtorch itself needs, such as MKL or NCCL");
}

/// The libtorch that Tora finds. For another platform's symbol it is just the version, so that its build is fetched.
std::string default_release_for(const drift::Subject& subject, const InputOptions& input) {
  const install::Location location = install::locate(input.libtorch);
  if (subject.platform.empty()) return location.path.string();
  const api::Build build = with_build(open_libtorch(location, input.parser)).release().build;
  return build.runs(subject.platform) || !Version::parse(build.version) ? location.path.string() : build.version;
}

}  // namespace

Result explain(const ExplainOptions& options) {
  if (options.rules) return {report::rules_table()};
  if (const rules::Rule* rule = rules::find_rule(options.name)) return {report::explain_rule(*rule)};
  if (options.name.empty())
    throw input_error({}, "'tora explain' needs a name",
                      "Give an operation's name, a C++ name, a header, a symbol, a node ID, a rule's ID or --rules.");
  const drift::Subject subject = drift::subject_of(options.name);
  const bool has_dash = !subject.needs_api() && contains(subject.name, "-");
  if (has_dash && subject.name.size() != schema::node_id_length)
    fail_to_find(options.name, {});  // No need for a libtorch.

  Run run;
  SelectionOptions selection = options.selection;
  std::vector<std::string> releases = selection.input.parser.fetcher->expanded(options.releases, wish_of(subject));
  if (!releases.empty()) selection.input.libtorch = releases.front();
  // `at::relu` is an operation, and so is `mine::f` in a source of the user's.
  const bool may_be_operation =
      subject.kind == SubjectKind::Operator || has_dash || subject.kind == SubjectKind::Declaration;
  if (releases.size() < 2 && may_be_operation &&
      explain_operation(run, options, selection, contains(subject.name, "::") || subject.needs_api()))
    return run.finish();

  if (releases.empty()) releases.push_back(default_release_for(subject, selection.input));
  if (subject.kind == SubjectKind::Symbol) {
    explain_symbol(run, subject, releases, options);
    if (options.releases.empty()) run.note("to learn which releases have it, name some after it, as in 2.8..");
    return run.finish();
  }
  const std::vector<drift::Side> sides = sides_for(run, subject, releases, options);
  const drift::Trace trace = drift::trace(subject, sides);
  if (is_nowhere(trace)) fail_to_trace(subject, sides);
  run.write(report::explain_trace(trace));
  return run.finish();
}

}  // namespace tora::engine
