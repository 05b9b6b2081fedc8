#include <fmt/core.h>

#include "tora/catalog/sync.hpp"
#include "tora/review/review.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/text.hpp"

namespace tora::review {
namespace {

catalog::Entry categorized(catalog::Entry entry, const Overload& overload, const Answer& answer,
                           const catalog::Catalog& catalog) {
  if (!catalog.is_categorized(overload.name)) entry.category = answer.category;
  // That a release lacks it outweighs every other reason.
  const std::string& objection =
      answer.reason.empty() || overload.status == "missing" ? overload.objection : answer.reason;
  if (!entry.enabled && entry.reason != catalog::unreviewed_reason) {
    if (entry.reason.empty()) entry.reason = objection.empty() ? "It was disabled before the review." : objection;
  } else if (!objection.empty() || !entry.enabled) {
    entry.enabled = objection.empty();
    entry.reason = objection;
  }
  return entry;
}

}  // namespace

Outcome conclude(const Review& review, const TextFile& catalog_file) {
  if (review.done() != review.items.size()) {
    throw input_error(
        {}, fmt::format("the review is not complete: {} left", count_of(review.items.size() - review.done(), "item")),
        "Go on with 'tora review next'.");
  }
  if (sha256_hex(catalog_file.encode()) != review.catalog_hash) {
    throw input_error(
        {catalog_file.name}, "the catalog has changed since the review began",
        "Undo that change, or start again with 'tora review init'. The answers are still in the checkpoint.");
  }
  const catalog::Catalog catalog = catalog::parse_catalog(catalog_file);
  catalog::Edits edits;
  Outcome outcome;
  for (const Item& item : review.items) {
    const Answer& answer = item.answer.value();
    for (const Overload& overload : item.overloads) {
      const catalog::Entry* listed = catalog.find(overload.name);
      catalog::Entry entry = listed != nullptr ? *listed : catalog::Entry();
      if (review.mode == Mode::Categories) {
        entry = categorized(std::move(entry), overload, answer, catalog);
      } else {
        entry.display_name = answer.display_name;
        entry.description = answer.description;
      }
      ++(entry.enabled ? outcome.enabled : outcome.disabled);
      if (listed != nullptr && *listed == entry) continue;
      ++(listed != nullptr ? outcome.changed : outcome.added);
      edits.emplace_back(overload.name, std::move(entry));
    }
  }
  outcome.catalog = catalog::edit_catalog(catalog_file, edits);
  return outcome;
}

}  // namespace tora::review
