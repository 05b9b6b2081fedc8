#include <fmt/format.h>

#include "inputs.hpp"
#include "tora/catalog/editor.hpp"
#include "tora/schema/names.hpp"
#include "tora/support/text.hpp"
#include "tora/support/update.hpp"
#include "tora/verify/recorded.hpp"

// The command that brings a catalog up to date with a release.
namespace tora::engine {
namespace {

std::optional<schema::Source> older_source(Run& run, const SyncOptions& options) {
  if (options.since.empty()) return std::nullopt;
  if (is_schema_location(options.since)) return read_source(run, options.since);
  const ParserOptions& parser = options.input.parser;
  Libtorch libtorch = open_libtorch({options.since, "--since"}, parser);
  if (!libtorch.has_packaged_source()) libtorch = with_headers(std::move(libtorch), parser, Kernels::Skip);
  run.use(libtorch);
  return libtorch.has_packaged_source() ? libtorch.packaged_source()
                                        : verify::recorded_source(*libtorch.release().index);
}

}  // namespace

Result catalog_sync(const SyncOptions& options) {
  Run run;
  if (!options.check) run.add_outputs({options.catalog}, "--catalog");
  const Inputs inputs = load_inputs(run, options.input, {.headers = false});
  const std::optional<schema::Source> since = older_source(run, options);
  std::optional<FileUpdate> update;
  if (!options.check) update.emplace(options.catalog);
  const TextFile file = catalog::read_or_start_catalog(options.catalog);
  const catalog::Catalog current = read_as(FileKind::Catalog, file, catalog::parse_catalog);
  const catalog::Sync sync = catalog::plan_sync(current, inputs.source, since ? &*since : nullptr);
  warn_of_label_clashes(run, current, inputs.source);
  if (update && !sync.added.empty())
    update->commit(within_size_limit(options.catalog, catalog::edit_catalog(file, sync.added).encode()));

  std::string text;
  for (const auto& [name, entry] : sync.added) text += fmt::format("{:<9} {}\n", options.check ? "new" : "added", name);
  std::size_t still_enabled = 0;
  constexpr std::size_t most_searches = 500;  // Each reads every name.
  std::size_t searches = 0;
  const std::vector<std::string_view> names = inputs.source.names();
  for (const std::string& name : sync.vanished) {
    const bool enabled = current.find(name)->enabled;
    still_enabled += enabled ? 1 : 0;
    const std::string nearest = ++searches <= most_searches ? schema::nearest_name(name, names) : "";
    text += fmt::format("vanished  {}{}{}\n", name, enabled ? "  (still enabled)" : "",
                        nearest.empty() ? "" : "  nearest: " + nearest);
  }
  for (const Error& misfit : sync.misfits)
    text += fmt::format("misfit    {}:{}: {}. {}\n", misfit.place().file, misfit.place().line, misfit.what(),
                        misfit.remedy());
  run.print(text + fmt::format("{}: {} {}; {} not in the source, {} of them enabled\n", options.catalog,
                               count_of(sync.added.size(), "operation"), options.check ? "to add" : "added, disabled",
                               with_commas(sync.vanished.size()), with_commas(still_enabled)));
  if (!sync.are_new && !current.entries.empty()) {
    run.warn(fmt::format(
        "{} had only {}, so these {} are not new upstream: they are all that it did not list. To add only what is "
        "new, {}name the release that you come from with --since RELEASE",
        options.catalog, count_of(current.entries.size(), "operation"), with_commas(sync.added.size()),
        options.check ? "" : "take them out again and "));
  }
  if (!options.check && !sync.added.empty()) run.note("'tora review init --only-new' reviews the new ones");
  return run.finish(options.check && (!sync.added.empty() || !sync.misfits.empty()));
}

}  // namespace tora::engine
