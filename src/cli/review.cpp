#include <fmt/core.h>

#include "console.hpp"
#include "inputs.hpp"
#include "tora/review/checkpoint.hpp"
#include "tora/review/printing.hpp"
#include "tora/support/text.hpp"

namespace tora::cli {
namespace {

struct ReviewOptions {
  std::string work = "_build/operation-review";
  InputOptions input;
  std::string catalog{catalog::usual_path};
  std::string mode = "categories";
  std::string answers;
  std::size_t size = 100;
  std::size_t id = 0;
  bool only_new = false;
};

/// Loads the review, changes it and saves it. If `change` throws, nothing is saved.
review::Review update_review(const ReviewOptions& options, const std::function<void(review::Review&)>& change) {
  const review::Checkpoint checkpoint(options.work, false);
  review::Review state = checkpoint.load();
  change(state);
  checkpoint.save(state);
  return state;
}

int run_review_init(const ReviewOptions& options) {
  const bool verified = !options.input.libtorch.empty();
  const Inputs inputs = load_inputs(options.input, {.headers = verified});
  const review::Scope scope{options.mode == "labels" ? review::Mode::Labels : review::Mode::Categories,
                            options.only_new};
  const review::Review state = review::start(inputs.source, catalog::read_or_start_catalog(options.catalog), scope,
                                             verified ? &inputs.release.value() : nullptr);
  review::Checkpoint(options.work, true).save(state);
  if (!is_file(options.catalog)) note(options.catalog + " does not exist yet; 'finish' will start it");
  print(review::status_text(state));
  return exit_done;
}

int run_review_next(const ReviewOptions& options) {
  const review::Review state =
      update_review(options, [&](review::Review& current) { review::open_batch(current, options.size); });
  print(review::batch_text(state));
  if (state.pending.empty())
    note(state.finished ? "the review is finished" : "every item is answered; run 'tora review finish'");
  return exit_done;
}

int run_review_inspect(const ReviewOptions& options) {
  review::Item item = review::Checkpoint(options.work, false).load().item(options.id);
  if (!options.input.libtorch.empty()) {
    const engine::Libtorch libtorch = engine::open_libtorch(install::locate(options.input.libtorch));
    review::add_statuses(item, engine::with_headers(libtorch, options.input.parser, false).release());
  }
  print(review::item_text(item, options.id));
  return exit_done;
}

int run_review_apply(const ReviewOptions& options) {
  const TextFile answers = read_text(options.answers);
  print(review::status_text(update_review(options, [&](review::Review& current) { review::apply(current, answers); })));
  return exit_done;
}

int run_review_revisit(const ReviewOptions& options) {
  print(review::status_text(
      update_review(options, [&](review::Review& current) { review::revisit(current, options.id); })));
  return exit_done;
}

int run_review_status(const ReviewOptions& options) {
  print(review::status_text(review::Checkpoint(options.work, false).load()));
  return exit_done;
}

int run_review_finish(const ReviewOptions& options) {
  const review::Checkpoint checkpoint(options.work, false);
  review::Review state = checkpoint.load();
  const review::Outcome outcome = checkpoint.finish(state);
  print(fmt::format("{}: {} added, {} changed; of those reviewed, {} enabled and {} disabled\n", state.catalog_path,
                    with_commas(outcome.added), with_commas(outcome.changed), with_commas(outcome.enabled),
                    with_commas(outcome.disabled)));
  return exit_done;
}

}  // namespace

void add_review(CLI::App& app, Action& chosen) {
  CLI::App& group = *app.add_subcommand("review", "Batch review of the catalog, by a person or a coding agent")
                         ->require_subcommand(1);
  const auto verb = [&](const std::string& name, const std::string& summary, int (*run)(const ReviewOptions&)) {
    auto added = add_command(group, name, summary, chosen, run);
    add_path(added.first, "--work", added.second.work, "DIR",
             "The checkpoint's folder; default: _build/operation-review");
    return added;
  };
  const auto add_id = [](CLI::App& command, ReviewOptions& options) {
    add_number(command, "--id", options.id, 0, 1'000'000, "The item (required)")->required();
  };

  auto [init, of_init] =
      verb("init", "Start or reset the review; with --libtorch, what does not verify is not eligible", run_review_init);
  of_init.input.add_to(init);
  add_path(init, "--catalog", of_init.catalog, "FILE", "The catalog to edit or start; default: config/operations.yaml");
  init.add_option("--mode", of_init.mode, "categories (the default) or labels")
      ->check(CLI::IsMember({"categories", "labels"}))
      ->option_text("MODE");
  init.add_flag("--only-new", of_init.only_new, "Take just the uncategorized or unlabelled entries");

  auto [next, of_next] = verb("next", "Print the next batch, or the pending one again", run_review_next);
  add_number(next, "--size", of_next.size, 1, 1'000'000, "Items in a new batch; default: 100");

  auto [inspect, of_inspect] =
      verb("inspect", "Show an item's schemas, and why each is eligible or not", run_review_inspect);
  add_id(inspect, of_inspect);
  add_path(inspect, "--libtorch", of_inspect.input.libtorch, "PATH",
           "Show each overload's status on this install or snapshot");
  of_inspect.input.parser.add_to(inspect);

  auto [apply, of_apply] = verb("apply", "Save the answers to the pending batch", run_review_apply);
  add_path(apply, "--answers", of_apply.answers, "FILE", "JSON that names each ID of the batch once (required)")
      ->required();
  apply.footer(
      R"(Categories: [{"namespace": "PyTorch::Activation", "ids": [0, 1], "reason": "optional; disables them"}])"
      "\n"
      R"(Labels:     [{"ids": [0], "displayName": "ReLU", "description": "Set negative values to zero."}])");

  auto [revisit, of_revisit] = verb("revisit", "Reopen an answered item", run_review_revisit);
  add_id(revisit, of_revisit);
  verb("status", "Count the items done, pending and left", run_review_status);
  verb("finish", "Write a complete review into the catalog", run_review_finish);
}

}  // namespace tora::cli
