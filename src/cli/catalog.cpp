#include <fmt/core.h>

#include "console.hpp"
#include "inputs.hpp"
#include "tora/catalog/sync.hpp"
#include "tora/support/text.hpp"

namespace tora::cli {
namespace {

struct SyncOptions {
  InputOptions input;
  std::string catalog{catalog::usual_path};
  bool check = false;
};

int run_sync(const SyncOptions& options) {
  const Inputs inputs = load_inputs(options.input, {.headers = false});
  const FileLock lock(options.catalog + ".tora-lock");
  const TextFile file = catalog::read_or_start_catalog(options.catalog);
  const catalog::Catalog current = catalog::parse_catalog(file);
  const catalog::Sync sync = catalog::plan_sync(current, inputs.source);
  if (!options.check && !sync.added.empty())
    replace_file(options.catalog, catalog::edit_catalog(file, sync.added).encode());

  std::string text;
  for (const auto& [name, entry] : sync.added) text += fmt::format("{:<9} {}\n", options.check ? "new" : "added", name);
  std::size_t still_enabled = 0;
  for (const std::string& name : sync.vanished) {
    const bool enabled = current.find(name)->enabled;
    still_enabled += enabled ? 1 : 0;
    text += fmt::format("vanished  {}{}\n", name, enabled ? "  (still enabled)" : "");
  }
  print(text + fmt::format("{}: {} {}; {} not in the source, {} of them enabled\n", options.catalog,
                           count_of(sync.added.size(), "operation"), options.check ? "to add" : "added, disabled",
                           with_commas(sync.vanished.size()), with_commas(still_enabled)));
  if (!options.check && !sync.added.empty()) note("'tora review init --only-new' reviews the new ones");
  return options.check && !sync.added.empty() ? exit_findings : exit_done;
}

}  // namespace

void add_catalog(CLI::App& app, Action& chosen) {
  CLI::App& group = *app.add_subcommand("catalog", "Keep the catalog in step with a release")->require_subcommand(1);
  auto [command, options] =
      add_command(group, "sync", "Add new upstream operations, disabled; list the vanished ones", chosen, run_sync);
  add_path(command, "--catalog,--allowlist", options.catalog, "FILE",
           "The catalog to edit or start; default: config/operations.yaml");
  options.input.add_to(command);
  command.add_flag("--check", options.check, "Write nothing; exit 1 if the catalog lacks an operation");
}

}  // namespace tora::cli
