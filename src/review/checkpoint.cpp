#include "tora/review/checkpoint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalog_path.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/json.hpp"
#include "tora/support/text.hpp"
#include "tora/support/update.hpp"

namespace tora::review {
namespace {

constexpr int checkpoint_format = 1;
constexpr const char* checkpoint_name = "checkpoint.json";
constexpr const char* backup_name = "operations.before.yaml";
constexpr const char* summary_name = "summary.json";
constexpr const char* restart_remedy = "Restore the checkpoint, or start again with 'tora review init'.";

Path prepared(const Path& folder, IfAbsent if_absent) {
  if (if_absent == IfAbsent::Create) {
    make_folders(folder);
  } else if (!is_file(folder / checkpoint_name)) {
    throw input_error({folder.string()}, "there is no review here",
                      "Start one with 'tora review init', or name its folder with --work.");
  }
  return folder;
}

const char* mode_name(Mode mode) { return mode == Mode::Labels ? "labels" : "categories"; }

Json item_json(const Item& item) {
  Json overloads = Json::array();
  for (const Overload& overload : item.overloads) {
    overloads.push_back({{"name", overload.name},
                         {"schema", overload.schema},
                         {"objection", overload.objection},
                         {"status", overload.status}});
  }
  Json answer;
  if (const auto& given = item.answer) {
    answer = {{"namespace", given->category},
              {"reason", given->reason},
              {"displayName", given->display_name},
              {"description", given->description}};
  }
  Json row{{"name", item.name},
           {"current", item.current},
           {"overloads", std::move(overloads)},
           {"answer", std::move(answer)}};
  if (!item.kept.display_name.empty()) row["kept_displayName"] = item.kept.display_name;
  if (!item.kept.description.empty()) row["kept_description"] = item.kept.description;
  return row;
}

Item item_from(const ParsedJson& row) {
  const auto text = [](const ParsedJson& object, const char* key) { return object.at(key).get<std::string>(); };
  Item item{text(row, "name"), text(row, "current")};
  for (const ParsedJson& overload : row.at("overloads")) {
    item.overloads.push_back(
        {text(overload, "name"), text(overload, "schema"), text(overload, "objection"), text(overload, "status")});
  }
  if (const ParsedJson& answer = row.at("answer"); !answer.is_null()) {
    item.answer = {text(answer, "namespace"), text(answer, "reason"), text(answer, "displayName"),
                   text(answer, "description")};
  }
  item.kept = {.display_name = row.value("kept_displayName", ""), .description = row.value("kept_description", "")};
  return item;
}

/// Whether a review wrote this checkpoint or summary, even if it is damaged since.
bool is_of_a_review(const Path& file) {
  std::string bytes = try_read_file(file).value_or("");
  std::erase(bytes, '\0');  // of UTF-16
  return contains(bytes, "\"catalog_sha256\"");
}

void refuse_foreign_files(const Path& folder) {
  const bool has_review = is_of_a_review(folder / checkpoint_name) || is_of_a_review(folder / summary_name);
  for (const std::string_view name : {checkpoint_name, backup_name, summary_name}) {
    const Path file = folder / name;
    if (!is_file(file) || (name == backup_name ? has_review : is_of_a_review(file))) continue;
    throw input_error({file.string()}, "a review would replace this file, and no review wrote it",
                      "Move it, or choose another --work.");
  }
}

}  // namespace

std::vector<std::string> files_in(const Path& folder) {
  return {(folder / checkpoint_name).string(), (folder / backup_name).string(), (folder / summary_name).string()};
}

Checkpoint::Checkpoint(const Path& folder, IfAbsent if_absent)
    : m_folder(folder), m_lock(prepared(folder, if_absent) / ".tora-lock") {}

Review Checkpoint::load() const {
  const TextFile file = read_text(m_folder / checkpoint_name);
  const ParsedJson document = parse_json(file, restart_remedy);
  try {
    if (const int format = document.at("format").get<int>(); format > checkpoint_format) {
      throw input_error(
          {file.name},
          fmt::format("checkpoint format {} is newer than this Tora reads ({})", format, checkpoint_format),
          "Upgrade Tora.");
    }
    Review review{document.at("mode") == "labels" ? Mode::Labels : Mode::Categories,
                  find_catalog(document, m_folder, checkpoint_name).string(),
                  document.at("catalog_sha256").get<std::string>(),
                  {},
                  document.at("pending").get<std::vector<std::size_t>>(),
                  document.at("finished").get<bool>()};
    for (const ParsedJson& row : document.at("items")) review.items.push_back(item_from(row));
    std::ranges::sort(review.pending);
    const bool whole = std::ranges::none_of(review.items, [](const Item& item) { return item.overloads.empty(); });
    if (whole && (review.pending.empty() || review.pending.back() < review.items.size())) return review;
  } catch (const Json::exception&) {  // NOLINT(bugprone-empty-catch): reported below, like any other damage
  }
  throw input_error({file.name}, "the checkpoint is damaged", restart_remedy);
}

void Checkpoint::save(const Review& review) const {
  Json items = Json::array();
  for (const Item& item : review.items) items.push_back(item_json(item));
  Json document{{"format", checkpoint_format}, {"mode", mode_name(review.mode)}};
  document.update(catalog_keys(review.catalog_path, m_folder));
  document.update(
      {{"catalog_sha256", review.catalog_hash}, {"finished", review.finished}, {"pending", review.pending}});
  document["items"] = std::move(items);
  const Path file = m_folder / checkpoint_name;
  replace_file(file, within_size_limit(file.string(), dump_json(document)));
}

std::optional<Path> Checkpoint::restart(const Review& review) const {
  refuse_foreign_files(m_folder);
  std::optional<Path> copy;
  if (has_unwritten_answers()) {
    for (std::size_t number = 1; !copy || !is_absent(*copy); ++number)
      copy = m_folder / fmt::format("checkpoint.discarded-{}.json", number);
    replace_file(*copy, read_file(m_folder / checkpoint_name));
  }
  save(review);
  return copy;
}

bool Checkpoint::has_unwritten_answers() const {
  if (!is_file(m_folder / checkpoint_name)) return false;
  try {
    const Review old = load();
    return !old.finished && old.done() != 0;
  } catch (const Error&) {
    return true;  // It is damaged or newer, and may have any.
  }
}

Outcome Checkpoint::finish(Review& review) const {
  refuse_foreign_files(m_folder);
  const FileUpdate update(review.catalog_path);
  const TextFile current = catalog::read_or_start_catalog(review.catalog_path);
  TextFile before = current;
  // An earlier `finish` may have got as far as the catalog. Then the copy is the original, and gives that catalog.
  const std::optional<std::string> copy = try_read_file(m_folder / backup_name);
  if (copy && sha256_hex(*copy) == review.catalog_hash && review.done() == review.items.size()) {
    const TextFile original = decode_text(current.name, *copy);
    const std::optional<std::string> summary = try_read_file(m_folder / summary_name);
    const bool written_by_us = summary && summary->find(sha256_hex(current.encode())) != std::string::npos;
    if (written_by_us) before = original;
  }
  Outcome outcome = conclude(review, before);
  const std::string bytes = within_size_limit(review.catalog_path, outcome.catalog.encode());
  replace_file(m_folder / backup_name, before.encode());
  replace_file(m_folder / summary_name, dump_json({{"format", 1},
                                                   {"mode", mode_name(review.mode)},
                                                   {"items", review.items.size()},
                                                   {"added", outcome.added},
                                                   {"changed", outcome.changed},
                                                   {"enabled", outcome.enabled},
                                                   {"disabled", outcome.disabled},
                                                   {"replaced_sha256", sha256_hex(current.encode())},
                                                   {"catalog_sha256", sha256_hex(bytes)}}));
  if (try_read_file(review.catalog_path) != bytes) update.commit(bytes);
  review.finished = true;
  save(review);
  return outcome;
}

}  // namespace tora::review
