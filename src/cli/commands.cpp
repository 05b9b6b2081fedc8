#include <fmt/format.h>

#include "cli.hpp"
#include "tora/support/text.hpp"
#include "tora/targets/target.hpp"

namespace tora::cli {
namespace {

/// Adds a command with its options in an `Options`, and has it set `chosen` to `run` on them.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& parent, const std::string& name, const std::string& summary,
                                           Action& chosen, engine::Result (*run)(const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App* command = parent.add_subcommand(name, summary);
  command->callback([&chosen, options, run] { chosen = [options, run] { return run(*options); }; });
  return {*command, *options};
}

/// The files that decide the ports of saved graphs.
template <class Options>
void add_graph_options(CLI::App& command, Options& options) {
  add_path(command, "--ports", options.ports, "FILE", "The port labels of your graphs, as for gen");
  add_path(command, "--catalog,--allowlist", options.catalog, "FILE",
           "The catalog with the split ports of your graphs; default: config/operations.yaml");
}

engine::Result run_info(const engine::InputOptions& options) {
  print(engine::about(options.parser));
  return engine::info(options);
}

void add_gen(CLI::App& app, Action& chosen) {
  auto [command, options] = add_command(
      app, "gen", "Verify, then write nodes, wrappers or tch-rs's bindings, and the manifest", chosen, engine::gen);
  std::vector<std::string> names;
  for (const targets::Description* target : targets::descriptions()) names.emplace_back(target->name);
  command
      .add_option("--target", options.target, names[0] + " (the default), " + join(std::span(names).subspan(1), " or "))
      ->check(CLI::IsMember(names))
      ->option_text("TARGET");
  add_path(command, "--out", options.out, "DIR",
           "Default: generated/ in extensions/GF.Extensions.PyTorch, c-api, tch or stable");
  add_path(command, "--stable", options.stable, "VERSION",
           "For --target stable, the oldest release to run on; default: that of --libtorch");
  add_options(command, options.selection);
  add_number(command, "--max", options.max, 0, 1'000'000'000, "Emit at most N, in source order");
  add_number(command, "--shards", options.shards, 1, 256, "Split the C source into N files, for a parallel build");
  add_path(command, "--templates", options.templates, "DIR",
           "Replace built-in templates, file by file, and also render those in DIR/extra");
  add_path(command, "--ports", options.ports, "FILE",
           "Port labels and types; default: config/ports.yaml, else the built-in one");
  add_options(command, options.gate, {"drifted", "mismatch", "deprecated", "never"});
  add_path(command, "--depfile", options.depfile, "TARGET.d",
           "List the files that were read as the dependencies of TARGET, for Make or Ninja");
  command.add_flag("--overwrite", options.overwrite,
                   "Replace files that are in the way, though Tora did not write them");
  command.add_flag("--check", options.check, "Write nothing; exit 1 if the output folder is out of date")
      ->option_text(" ")
      ->excludes("--depfile")
      ->excludes("--write-waivers");
}

void add_audit(CLI::App& app, Action& chosen) {
  auto [command, options] = add_command(app, "audit", "Verify and report; write no code", chosen, engine::audit);
  add_options(command, options.selection);
  add_number(command, "--max", options.max, 0, 1'000'000'000, "Count at most N as emitted, as gen would");
  add_options(command, options.gate, {"drifted", "mismatch", "deprecated", "never"});
  add_options(command, options.report);
}

void add_diff(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "diff", "What changed between two releases, and whom it breaks", chosen, engine::diff);
  add_path(command, "OLD", options.before, "RELEASE",
           "A version, a zip, a wheel, an install, a snapshot or a native_functions.yaml")
      ->required();
  add_path(command, "NEW", options.after, "RELEASE", "Likewise")->required();
  add_options(command, options.comparison);
  std::vector<std::string> levels{"breaking"};
  for (const std::string_view audience : drift::all_audiences()) levels.emplace_back(audience);
  levels.insert(levels.end(), {"any", "drifted", "mismatch", "deprecated", "never"});
  add_options(command, options.gate, levels);
  CLI::Option* fail_on = command.get_option("--fail-on");
  fail_on->description(fail_on->get_description() + ", or the --audience");
  command.parse_complete_callback([fail_on, &gate = options.gate, &style = options.comparison.report.style] {
    if (fail_on->empty() && !style.audiences.empty()) gate.fail_on = style.audiences;
  });
}

void add_check(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "check", "Which of your own lines and binaries an upgrade breaks", chosen, engine::check);
  command
      .add_option("INPUT", options.inputs,
                  "A compile_commands.json, source, a binary, a wheel, a list, a graph, a folder or an environment")
      ->required()
      ->option_text("PATH...");
  add_path(command, "--from", options.from, "RELEASE",
           "The one that they work with; for source, by default that of the flags");
  add_repeatable(command, "--to", options.to, "RELEASE",
                 "One to check against, or a range such as 2.8..; may be repeated. 'tora info' shows the default");
  command.add_flag("--fix", options.fix, "Edit your source where the edit is proven, then report what is left")
      ->excludes(command.add_flag("--diff", options.diff, "Print those edits as a patch, and write nothing"));
  CLI::Option* stable = add_path(command, "--stable", options.stable, "VERSION",
                                 "List what leaves the ABI that is stable from then on; with --fix, port it");
  add_path(command, "--stable-header", options.stable_header, "FILE",
           "Where a port writes its wrappers; default: stable_ops.h beside the source")
      ->needs(stable);
  add_repeatable(command, "--recipes", options.recipes, "FILE", "Edits of your own; may be repeated");
  command.add_flag("--allow-unchecked", options.allow_unchecked,
                   "Do not exit 3 for an input that could not be checked");
  add_repeatable(command, "--exclude", options.excluded, "PATH", "A file or a folder to leave out; may be repeated");
  add_repeatable(command, "--ignore-flag", options.ignored_flags, "FLAG",
                 "One to take out of every command, as in --ignore-flag=-fmine");
  add_number(command, "-j,--jobs", options.jobs, 1, 1024, "Parses at a time; by default as cores and memory allow");
  add_number(command, "--parse-time", options.parse_seconds, 1, 86'400,
             "The CPU seconds that one parse may take (600)");
  add_number(command, "--parse-memory", options.parse_mebibytes, 256, 1'048'576,
             "The MiB that one parse may take (4096)");
  add_graph_options(command, options);
  add_options(command, options.gate, {"breaks", "at-risk", "never"});
  add_options(command, options.parser);
  add_options(command, options.report);
}

void add_capture(CLI::App& app, Action& chosen) {
  auto [command, options] = add_command(app, "capture", "Run your setup.py to learn its sources and flags, for check",
                                        chosen, engine::capture);
  capture::Request& request = options.request;
  add_path(command, "FOLDER", request.folder, "DIR", "The one that has the setup.py")->required();
  command.add_option("ARGUMENTS", request.arguments, "For the script itself, after --")->option_text("[WORD...]");
  add_path(command, "-o,--output", options.output, "FILE", "Default: compile_commands.json in FOLDER");
  command.add_flag("--cpu", request.is_without_cuda, "Answer the script as a machine without CUDA would");
  add_path(command, "--torch", request.torch_version, "VERSION",
           fmt::format("The version of torch that the script sees ({})", request.torch_version));
  add_number(command, "--timeout", request.seconds, 1, 86'400,
             fmt::format("The seconds that the script may take ({})", request.seconds));
  command.footer(
      "This is the only command that runs your code. It runs setup.py in a copy of FOLDER, with the python3 on the\n"
      "PATH. It compiles nothing, and needs no torch, CUDA or GPU.");
}

void add_migrate(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "migrate", "Rewrite saved graphs for another release", chosen, engine::migrate);
  command.add_option("FILE", options.files, "A graph of tora-host, or any text file with node IDs")
      ->required()
      ->option_text("FILE...");
  add_path(command, "--from", options.from, "RELEASE", "The one that they were saved with (required)")->required();
  add_path(command, "--to", options.to, "RELEASE", "The one that they are to run on (required)")->required();
  command.add_flag("--check", options.check, "Write nothing; exit 1 if anything would change");
  add_repeatable(command, "--rename", options.renames, "OP:OLD=NEW",
                 "The port OLD of this operation means the same as NEW, by their names in the schemas");
  add_graph_options(command, options);
  add_options(command, options.parser);
  add_options(command, options.report);
  command.get_option("--format")->description("text (the default) or json")->check(CLI::IsMember({"text", "json"}));
}

void add_history(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "history", "When each operation appeared, changed and went", chosen, engine::history);
  command
      .add_option("RELEASES", options.releases,
                  "Versions, ranges such as 2.8..2.16, zips, wheels, installs, snapshots or schema files, oldest first")
      ->required()
      ->option_text("RELEASE...");
  add_options(command, options.comparison);
}

void add_explain(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "explain", "One operation, C++ name, header, symbol or rule, in one release or several", chosen,
                  engine::explain);
  command
      .add_option("NAME", options.name,
                  "An operation such as add.Tensor, a C++ name, a header, a symbol or a loader's error, an atg_ name, "
                  "a node ID or a rule")
      ->type_name("");
  command.add_option("RELEASES", options.releases, "Oldest first, or a range; --libtorch may be repeated instead")
      ->option_text("[RELEASE...]");
  command.add_flag("--rules", options.rules, "Print all rules as a Markdown table");
  add_options(command, options.selection);
  add_path(command, "--ports", options.ports, "FILE", "Port labels and types, as for gen");
  CLI::Option* libtorch = command.get_option("--libtorch")->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  command.parse_complete_callback([libtorch, &releases = options.releases] {
    releases.insert(releases.begin(), libtorch->results().begin(), libtorch->results().end());
  });
}

void add_snapshot(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "snapshot", "Save a release's index, to use in place of the install", chosen, engine::snapshot);
  add_path(command, "-o,--output", options.output, "FILE", "Where to save it (required)")->required();
  add_options(command, options.input);
}

void add_info(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "info", "The libtorch, schema and libclang that Tora finds, and how", chosen, run_info);
  add_options(command, options);
}

void add_get(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "get", "Fetch a release with its libraries, and print its folder", chosen, engine::get);
  command
      .add_option(
          "RELEASE", options.words,
          fmt::format("Such as 2.14.1, 2.14, latest or nightly ({}); then cpu, cuda, windows, macos or linux-aarch64",
                      install::pinned_version))
      ->expected(0, 2)
      ->option_text("[VERSION] [BUILD]");
  command.add_flag("--runtime", options.runtime, "Also fetch what a program needs to link and run with it");
  add_options(command, options.parser.fetcher->options);
  command.footer(
      "Other commands fetch what they need by themselves. A release comes from the package index, unless one of these "
      "is set:\n"
      "  TORA_CONDA          a conda client, to take conda-forge's build where it has one\n"
      "  TORA_LIBTORCH_URL   the base URL of PyTorch's zip archives, and TORA_SCHEMA_URL that of its repository\n"
      "  TORA_CUDA           the CUDA version of such a build\n"
      "TORA_LIBTORCH_HOME is where releases go.");
}

void add_cache(CLI::App& app, Action& chosen) {
  CLI::App& group = *app.add_subcommand("cache", "Show or remove what Tora has stored")->require_subcommand(1);
  add_command(group, "list", "Show the stored releases and the size of the cache", chosen, engine::cache_list);
  auto [clear, options] =
      add_command(group, "clear", "Remove some releases, or all of them and the cache", chosen, engine::cache_clear);
  clear.add_option("RELEASES", options.releases, "Such as 2.14.1, 2.14 or nightly, which means every nightly")
      ->option_text("[RELEASE...]");
}

void add_catalog(CLI::App& app, Action& chosen) {
  CLI::App& group = *app.add_subcommand("catalog", "Keep the catalog in step with a release")->require_subcommand(1);
  auto [command, options] = add_command(group, "sync", "Add new upstream operations, disabled; list the vanished ones",
                                        chosen, engine::catalog_sync);
  add_path(command, "--catalog,--allowlist", options.catalog, "FILE",
           "The catalog to edit or start; default: config/operations.yaml");
  add_path(command, "--since", options.since, "RELEASE",
           "Add only what this older release lacks, as suits a short list");
  add_options(command, options.input);
  command.add_flag("--check", options.check,
                   "Write nothing; exit 1 if the catalog lacks an operation, or its split ports do not fit");
}

void add_ports(CLI::App& app, Action& chosen) {
  CLI::App& group =
      *app.add_subcommand("ports", "Keep the port labels of the TypeScript generator")->require_subcommand(1);
  auto [command, options] = add_command(group, "import", "Write a ports file with which Tora gives the same labels",
                                        chosen, engine::ports_import);
  add_path(command, "PATH", options.path, "PATH", "That generator's output folder, or its registry.json")->required();
  add_path(command, "-o,--output", options.output, "FILE", "Write the ports file here, not to standard output");
}

void add_review(CLI::App& app, Action& chosen) {
  CLI::App& group = *app.add_subcommand("review", "Batch review of the catalog, by a person or a coding agent")
                         ->require_subcommand(1);
  const auto verb = [&](const std::string& name, const std::string& summary,
                        engine::Result (*run)(const engine::ReviewOptions&)) {
    auto added = add_command(group, name, summary, chosen, run);
    add_path(added.first, "--work", added.second.work, "DIR",
             "The checkpoint's folder; default: _build/operation-review");
    return added;
  };
  const auto add_id = [](CLI::App& command, engine::ReviewOptions& options) {
    add_number(command, "--id", options.id, 0, 1'000'000, "The item (required)")->required();
  };

  auto [init, of_init] = verb(
      "init", "Start or reset the review; with --libtorch, what does not verify is not eligible", engine::review_init);
  add_options(init, of_init.input);
  add_path(init, "--catalog", of_init.catalog, "FILE", "The catalog to edit or start; default: config/operations.yaml");
  const auto set_mode = [&scope = of_init.scope](const std::string& mode) {
    scope.mode = mode == "labels" ? review::Mode::Labels : review::Mode::Categories;
  };
  init.add_option_function<std::string>("--mode", set_mode, "categories (the default) or labels")
      ->check(CLI::IsMember({"categories", "labels"}))
      ->option_text("MODE");
  init.add_flag("--only-new", of_init.scope.only_new, "Take just the uncategorized or unlabelled entries");
  init.add_flag("--all", of_init.scope.all, "Take the whole source, not only the catalog's entries");
  init.add_flag("--disable-ineligible", of_init.scope.disables_enabled,
                "Disable what is not eligible, even if the catalog enables it");

  auto [next, of_next] = verb("next", "Print the next batch, or the pending one again", engine::review_next);
  add_number(next, "--size", of_next.size, 1, 1'000'000, "Items in a new batch; default: 100");

  auto [inspect, of_inspect] =
      verb("inspect", "Show an item's schemas, and why each is eligible or not", engine::review_inspect);
  add_id(inspect, of_inspect);
  add_path(inspect, "--libtorch", of_inspect.input.libtorch, "RELEASE", "Show each overload's status on this release");
  add_options(inspect, of_inspect.input.parser);

  auto [apply, of_apply] = verb("apply", "Save the answers to the pending batch", engine::review_apply);
  add_path(apply, "--answers", of_apply.answers, "FILE", "JSON that names each ID of the batch once (required)")
      ->required();
  apply.footer(
      R"(Categories: [{"namespace": "PyTorch::Activation", "ids": [0, 1], "reason": "optional; disables them"}])"
      "\n"
      R"(Labels:     [{"ids": [0], "displayName": "ReLU", "description": "Set negative values to zero."}])");

  auto [revisit, of_revisit] = verb("revisit", "Reopen an answered item", engine::review_revisit);
  add_id(revisit, of_revisit);
  verb("status", "Count the items done, pending and left", engine::review_status);
  verb("finish", "Write a complete review into the catalog", engine::review_finish);
}

}  // namespace

void add_commands(CLI::App& app, Action& chosen) {
  for (const auto add : {add_gen, add_audit, add_diff, add_check, add_capture, add_migrate, add_history, add_explain,
                         add_snapshot, add_info, add_get, add_cache, add_catalog, add_ports, add_review})
    add(app, chosen);
}

}  // namespace tora::cli
