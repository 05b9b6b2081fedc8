#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

#include "tora/catalog/editor.hpp"
#include "tora/review/review.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/lowering.hpp"
#include "tora/verify/recorded.hpp"
#include "tora/verify/verdict.hpp"

// From a catalog to a review, and from its answers back to a catalog.
namespace tora::review {
namespace {

void judge(Overload& overload, const schema::Entry& entry, const api::Release& release) {
  const verify::Verdict verdict =
      entry.op ? verify::verify(*entry.op, release) : verify::Verdict{verify::Status::Invalid};
  overload.status = name_of(verdict.status);
  if (verdict.status == verify::Status::Missing) {
    overload.objection = fmt::format("libtorch {} does not have it.", release.build.version);
  } else if (!verdict.declaration && overload.objection.empty()) {
    overload.objection = fmt::format("It does not verify on libtorch {} ({}).", release.build.version, overload.status);
  }
}

bool is_wanted(const schema::Entry& entry, const catalog::Catalog& catalog, Scope scope) {
  const catalog::Entry* listed = catalog.find(entry.name);
  if (scope.mode == Mode::Categories) {
    if (listed == nullptr && !scope.all && !catalog.entries.empty()) return false;
    return !scope.only_new || !catalog.is_categorized(entry.name) || (listed != nullptr && is_unreviewed(*listed));
  }
  return listed != nullptr && listed->enabled &&
         (!scope.only_new || listed->display_name.empty() || listed->description.empty());
}

std::string family_of(const schema::Entry& entry) {
  return entry.op ? entry.op->schema.family() : std::string(schema::base_name(entry.name));
}

catalog::Entry categorized(catalog::Entry entry, const Overload& overload, const Answer& answer,
                           const catalog::Catalog& catalog) {
  if (!catalog.is_categorized(overload.name)) entry.category = answer.category;
  // That a release lacks it outweighs every other reason.
  const bool is_lacked = overload.status == "missing" && !overload.objection.empty();
  const std::string& objection = answer.reason.empty() || is_lacked ? overload.objection : answer.reason;
  if (!entry.enabled && !is_unreviewed(entry)) {
    if (entry.reason.empty()) entry.reason = objection.empty() ? "It was disabled before the review." : objection;
  } else if (!objection.empty() || is_unreviewed(entry)) {
    entry.enabled = objection.empty();
    entry.reason = objection;
  }
  return entry;
}

}  // namespace

std::string objection_to(const schema::Entry& entry) {
  if (!entry.op) return fmt::format("It has no ports: {}.", entry.problem);
  const schema::Schema& schema = entry.op->schema;
  if (const std::string problem = verify::binding_problem(schema); !problem.empty())
    return fmt::format("It has no ports: {}.", problem);
  if (schema.is_backward()) return "It is a backward kernel.";
  if (schema.is_internal()) return "It is internal.";
  if (schema.is_in_place()) return "It works in place.";
  if (schema.writes()) return "It writes to an argument.";
  if (entry.op->is_method_only()) return "It is only a method.";
  if (schema.results.empty()) return "It returns nothing.";
  return "";
}

void add_statuses(Item& item, const api::Release& release) {
  for (Overload& overload : item.overloads) {
    // The checkpoint has the schema but not its variants, so those come from the headers.
    const api::RecordedOperator* recorded = release.index->find_operator(overload.name);
    const schema::Entry known =
        recorded != nullptr ? verify::recorded_entry(*recorded, *release.index) : schema::Entry();
    judge(overload, schema::make_entry(overload.schema, known.op ? known.op->traits : schema::Traits()), release);
  }
}

Review start(const schema::Source& source, const TextFile& catalog_file, Scope scope, const api::Release* release) {
  const catalog::Catalog catalog = catalog::parse_catalog(catalog_file);
  Review review{scope.mode, std::filesystem::absolute(catalog_file.name).string(), sha256_hex(catalog_file.encode())};

  // A new overload most likely belongs where its siblings are.
  std::unordered_map<std::string, std::string> categories;
  for (const schema::Entry& entry : source.entries) {
    if (catalog.is_categorized(entry.name)) categories.try_emplace(family_of(entry), catalog.category_of(entry.name));
  }
  std::unordered_map<std::string, std::size_t> ids;
  std::unordered_set<std::string_view> seen;
  for (const schema::Entry& entry : source.entries) {
    if (!catalog::is_operation_name(entry.name) || !seen.insert(entry.name).second || !is_wanted(entry, catalog, scope))
      continue;
    const bool labels = scope.mode == Mode::Labels;
    const std::string name = labels ? entry.name : family_of(entry);
    const auto [id, added] = ids.try_emplace(name, review.items.size());
    if (added) review.items.push_back({name, labels ? catalog.category_of(name) : categories[name]});
    Overload& overload =
        review.items[id->second].overloads.emplace_back(Overload{entry.name, entry.text, objection_to(entry)});
    if (release != nullptr) judge(overload, entry, *release);
    const catalog::Entry* listed = catalog.find(entry.name);
    if (listed == nullptr) continue;
    if (listed->enabled && !scope.disables_enabled) overload.objection.clear();
    if (labels && scope.only_new)
      review.items[id->second].kept = {.display_name = listed->display_name, .description = listed->description};
  }
  return review;
}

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
        const auto label = [&](std::string Answer::* field) {
          const std::string& kept = item.kept.*field;
          const std::string& given = answer.*field;
          outcome.kept += !kept.empty() && !given.empty() && given != kept ? 1 : 0;
          return kept.empty() ? given : kept;
        };
        entry.display_name = label(&Answer::display_name);
        entry.description = label(&Answer::description);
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
