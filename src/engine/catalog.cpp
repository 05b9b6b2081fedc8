#include <fmt/format.h>

#include "inputs.hpp"
#include "tora/catalog/editor.hpp"
#include "tora/review/checkpoint.hpp"
#include "tora/review/review.hpp"
#include "tora/schema/names.hpp"
#include "tora/support/text.hpp"
#include "tora/support/update.hpp"
#include "tora/verify/recorded.hpp"

// The commands that edit a catalog.
namespace tora::engine {
namespace {

/// Loads the review, changes it and saves it. If `change` throws, nothing is saved.
review::Review update_review(const ReviewOptions& options, const std::function<void(review::Review&)>& change) {
  const review::Checkpoint checkpoint(options.work);
  review::Review state = checkpoint.load();
  change(state);
  checkpoint.save(state);
  return state;
}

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

Result review_init(const ReviewOptions& options) {
  Run run;
  run.add_outputs(review::files_in(options.work), "--work");
  run.add_outputs({options.catalog}, "--catalog");
  const bool verified = !options.input.libtorch.empty();
  const Inputs inputs = load_inputs(run, options.input, {.headers = verified});
  review::Scope scope = options.scope;
  scope.all = scope.all || is_absent(options.catalog);
  const review::Review state =
      read_as(FileKind::Catalog, catalog::read_or_start_catalog(options.catalog), [&](const TextFile& file) {
        return review::start(inputs.source, file, scope, verified ? &inputs.libtorch.value().release() : nullptr);
      });
  if (const std::optional<Path> copy = review::Checkpoint(options.work, review::IfAbsent::Create).restart(state))
    run.note("the answers of the unfinished review are kept in " + copy->string());
  if (!is_file(options.catalog)) run.note(options.catalog + " does not exist yet; 'finish' will start it");
  if (state.items.empty() && !scope.all && scope.mode == review::Mode::Categories)
    run.note("--all also takes the operations that the catalog does not list");
  run.write(review::status_text(state));
  return run.finish();
}

Result review_next(const ReviewOptions& options) {
  const review::Review state =
      update_review(options, [&](review::Review& current) { review::open_batch(current, options.size); });
  if (!state.pending.empty()) return {plain_lines(review::batch_text(state))};
  return {.messages = {{.text = state.finished ? "the review is finished"
                                               : "every item is answered; run 'tora review finish'"}}};
}

Result review_inspect(const ReviewOptions& options) {
  Run run;
  review::Item item = review::Checkpoint(options.work).load().item(options.id);
  if (!options.input.libtorch.empty()) {
    const Libtorch libtorch = with_headers(open_libtorch(install::locate(options.input.libtorch), options.input.parser),
                                           options.input.parser, Kernels::Skip);
    run.use(libtorch);
    review::add_statuses(item, libtorch.release());
  }
  run.print(review::item_text(item, options.id));
  return run.finish();
}

Result review_apply(const ReviewOptions& options) {
  const TextFile answers = text_of(FileKind::Answers, options.answers, read_file(options.answers));
  return {review::status_text(update_review(options, [&](review::Review& current) {
    read_as(FileKind::Answers, answers, [&](const TextFile& file) { review::apply(current, file); });
  }))};
}

Result review_revisit(const ReviewOptions& options) {
  return {review::status_text(
      update_review(options, [&](review::Review& current) { review::revisit(current, options.id); }))};
}

Result review_status(const ReviewOptions& options) {
  return {review::status_text(review::Checkpoint(options.work).load())};
}

Result review_finish(const ReviewOptions& options) {
  const review::Checkpoint checkpoint(options.work);
  review::Review state = checkpoint.load();
  const review::Outcome outcome = checkpoint.finish(state);
  Run run;
  if (outcome.kept != 0) {
    run.note(fmt::format("kept {} that the catalog had; a review without --only-new replaces labels",
                         count_of(outcome.kept, "label")));
  }
  run.write(fmt::format("{}: {} added, {} changed; of those reviewed, {} enabled and {} disabled\n",
                        one_line(state.catalog_path), with_commas(outcome.added), with_commas(outcome.changed),
                        with_commas(outcome.enabled), with_commas(outcome.disabled)));
  return run.finish();
}

}  // namespace tora::engine
