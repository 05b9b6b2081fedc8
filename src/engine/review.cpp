#include <fmt/format.h>

#include "inputs.hpp"
#include "tora/catalog/editor.hpp"
#include "tora/review/checkpoint.hpp"
#include "tora/review/review.hpp"
#include "tora/support/text.hpp"

// The commands of a review.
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

}  // namespace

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
