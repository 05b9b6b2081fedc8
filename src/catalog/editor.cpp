#include "tora/catalog/editor.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "tora/support/text.hpp"
#include "tora/support/text_file.hpp"
#include "tora/support/yaml_editor.hpp"

namespace tora::catalog {
namespace {

constexpr std::string_view reason_of_new = "New upstream; not reviewed yet.";
constexpr std::string_view reason_of_unlisted = "Not reviewed yet.";

/// The fields in which `after` differs from `before`, in the order in which new ones are written.
yaml::Fields field_edits(const Entry& before, const Entry& after) {
  yaml::Fields edits;
  const auto compare = [&](const char* key, std::string Entry::* field) {
    if (before.*field == after.*field) return;
    edits.push_back({key, (after.*field).empty() ? std::nullopt : std::optional(after.*field)});
  };
  compare("namespace", &Entry::category);
  compare("displayName", &Entry::display_name);
  compare("description", &Entry::description);
  if (before.enabled != after.enabled)
    edits.push_back({.key = "enabled", .value = after.enabled ? "true" : "false", .literal = true});
  compare("reason", &Entry::reason);
  return edits;
}

/// `file` with the fields of `edits` spliced in. `current` is what it says now.
TextFile spliced(const TextFile& file, const Catalog& current, const Edits& edits) {
  std::vector<yaml::MapEdit> maps;
  maps.reserve(edits.size());
  for (const auto& [name, entry] : edits) {
    const Entry* listed = current.find(name);
    maps.push_back({name, field_edits(listed != nullptr ? *listed : Entry(), entry), field_edits({}, entry)});
  }
  return yaml::edit_maps(file, "operations", maps);
}

Error unsafe_edit(const TextFile& file, std::size_t line, const std::string& problem) {
  return input_error({file.name, line}, "cannot edit safely: " + problem,
                     "The catalog is unchanged. Write that part in plain block style, without anchors, and try again.");
}

}  // namespace

TextFile edit_catalog(const TextFile& file, const Edits& edits) {
  Catalog actual = parse_catalog(file);
  Catalog wanted = actual;
  for (const auto& [name, entry] : edits) wanted.entries[name] = entry;

  // An edit to an anchor reaches the entries that refer to it. The next pass puts those back.
  constexpr int most_passes = 3;
  TextFile edited = file;
  Edits pending = edits;
  for (int pass = 0; pass < most_passes && !pending.empty(); ++pass) {
    edited = spliced(edited, actual, pending);
    try {
      actual = parse_catalog(edited);
    } catch (const yaml::TooLarge& error) {
      throw input_error({file.name}, std::string("with these entries, ") + error.what(),
                        "Nothing was written. Shorten the catalog, or add fewer operations.");
    } catch (const Error& error) {
      throw unsafe_edit(file, 0, fmt::format("the layout near line {} is too unusual", error.place().line));
    }
    pending.clear();
    for (const auto& [name, entry] : wanted.entries) {
      if (const Entry* found = actual.find(name); found == nullptr || *found != entry)
        pending.emplace_back(name, entry);
    }
  }
  if (!pending.empty()) {
    const std::string& name = pending.front().first;
    throw unsafe_edit(file, wanted.lines[name], fmt::format("operations.{} would not read back as intended", name));
  }
  if (actual.entries != wanted.entries || actual.default_category != wanted.default_category) {
    throw unsafe_edit(file, 0, "other parts of the file would change");
  }
  return edited;
}

TextFile read_or_start_catalog(const Path& path) {
  if (!is_absent(path)) return read_text(path);
  if (path.generic_string() == usual_path || path.generic_string().ends_with("/" + std::string(usual_path)))
    return {path.string(), resource(usual_path).text};
  return {path.string(), fmt::format("version: 1\ndefaults:\n  namespace: {}\noperations:\n", uncategorized)};
}

bool is_unreviewed(const Entry& entry) { return entry.reason == reason_of_new || entry.reason == reason_of_unlisted; }

Sync plan_sync(const Catalog& catalog, const schema::Source& source, const schema::Source* since) {
  NameSet old;
  if (since != nullptr) {
    old = since->autogen_names();
    for (const schema::Entry& entry : since->entries) old.insert(entry.name);
  }
  Sync sync;
  std::unordered_set<std::string_view> upstream;
  for (const schema::Entry& entry : source.entries) {
    if (upstream.insert(entry.name).second && is_operation_name(entry.name) && catalog.find(entry.name) == nullptr &&
        !old.contains(entry.name))
      sync.added.emplace_back(entry.name, Entry{.enabled = false});
    if (const Entry* listed = catalog.find(entry.name); listed != nullptr && listed->enabled && entry.op) {
      if (const auto misfit = misfit_among(listed->splits, entry.op->schema)) sync.misfits.push_back(*misfit);
    }
  }
  sync.are_new = since != nullptr || 2 * sync.added.size() <= upstream.size();
  for (auto& [name, entry] : sync.added) entry.reason = sync.are_new ? reason_of_new : reason_of_unlisted;
  for (const auto& [name, entry] : catalog.entries) {
    if (!upstream.contains(name)) sync.vanished.push_back(name);
  }
  return sync;
}

}  // namespace tora::catalog
