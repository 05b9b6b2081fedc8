#include <fmt/format.h>

#include <algorithm>

#include "sides.hpp"
#include "tora/check/migration.hpp"
#include "tora/support/update.hpp"

namespace tora::engine {
namespace {

check::Migration migrate_file(const std::string& path, const check::Migrator& migrator, bool writes) {
  std::optional<FileUpdate> update;
  if (writes) update.emplace(path);
  const TextFile file = read_text(path);
  check::Migration migration{path};
  for (const check::GraphNode& node : check::nodes_in(file)) migration.plans.push_back(migrator.plan(node));
  if (update && std::ranges::any_of(migration.plans, &check::NodePlan::changes)) {
    update->commit(within_size_limit(path, migrated(file, migration.plans).encode()));
    migration.is_written = true;
  }
  return migration;
}

}  // namespace

Result migrate(const MigrateOptions& options) {
  Run run(options.report.output);
  // A fault in any file shows before one is changed.
  for (const std::string& path : options.files) {
    run.add_input(path, "a graph to migrate");
    const TextFile file = read_text(path);
    if (trim(file.text).empty()) throw input_error({path}, "this file is empty", "Save the graph again.");
    check::nodes_in(file);
  }
  const targets::Setup setup{make_targets(run, options.ports), read_own_catalog(run, options.catalog)};
  const std::vector<drift::Side> sides = load_sides(run, {options.from, options.to}, {options.parser, setup});
  const auto all = [](std::string_view /*name*/) { return true; };
  const drift::Diff diff = drift::diff(sides[0], sides[1], {all, all});
  check::Migrator migrator(sides[0], sides[1], diff);
  for (const std::string& decision : options.renames) migrator.accept_rename(decision);

  std::vector<check::Migration> migrations;
  bool failed = false;
  for (const std::string& path : options.files) {
    const std::vector<check::NodePlan>& plans =
        migrations.emplace_back(migrate_file(path, migrator, !options.check)).plans;
    failed = failed || std::ranges::any_of(plans, [&](const check::NodePlan& plan) {
               return plan.needs_a_hand() || (options.check && plan.changes());
             });
    if (std::ranges::all_of(plans, [](const check::NodePlan& plan) { return plan.operation.empty(); }))
      run.warn(fmt::format("{} has no node of {} or {}; name the release that it was saved with as --from", path,
                           sides[0].label, sides[1].label));
  }
  run.write(report::render(migrations, options.report.final_style()), options.report.output);
  return run.finish(failed);
}

}  // namespace tora::engine
