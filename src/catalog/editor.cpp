#include "tora/catalog/editor.hpp"

#include <fmt/core.h>

#include <unordered_map>

#include "splicer.hpp"
#include "tora/support/text.hpp"

namespace tora::catalog {
namespace {

/// The fields in which `after` differs from `before`, in the order in which new ones are written.
std::vector<FieldEdit> field_edits(const Entry& before, const Entry& after) {
  std::vector<FieldEdit> edits;
  const auto compare = [&](const char* key, std::string Entry::* field) {
    if (before.*field == after.*field) return;
    edits.push_back({key, (after.*field).empty() ? std::nullopt : std::optional(after.*field)});
  };
  compare("namespace", &Entry::category);
  compare("displayName", &Entry::display_name);
  compare("description", &Entry::description);
  if (before.enabled != after.enabled) edits.push_back({"enabled", after.enabled ? "true" : "false", true});
  compare("reason", &Entry::reason);
  return edits;
}

void check_result(const TextFile& edited, const Catalog& wanted) {
  const std::string remedy =
      "The catalog is unchanged. Write that part in plain block style, without anchors, and try again.";
  Catalog actual;
  try {
    actual = parse_catalog(edited);
  } catch (const Error& error) {
    throw input_error({edited.name}, fmt::format("cannot edit this layout safely, near line {}", error.place().line),
                      remedy);
  }
  if (actual.entries == wanted.entries && actual.default_category == wanted.default_category) return;
  for (const auto& [name, entry] : wanted.entries) {
    const Entry* found = actual.find(name);
    if (found != nullptr && *found == entry) continue;
    const auto line = wanted.lines.find(name);
    throw input_error({edited.name, line == wanted.lines.end() ? 0 : line->second},
                      fmt::format("cannot edit safely: operations.{} would not read back as intended", name), remedy);
  }
  throw input_error({edited.name}, "cannot edit safely: other parts of the file would change", remedy);
}

}  // namespace

TextFile edit_catalog(const TextFile& file, const Edits& edits) {
  Catalog wanted = parse_catalog(file);
  const yaml::Node root = yaml::parse(file);
  const yaml::Pair& operations = *root.find_pair("operations");
  std::unordered_map<std::string_view, const yaml::Pair*> written;
  for (const yaml::Pair& pair : operations.value.pairs) written.emplace(pair.key.text, &pair);

  Splicer splicer(file, root, operations);
  std::vector<NewMap> additions;
  for (const auto& [name, entry] : edits) {
    Entry& current = wanted.entries[name];
    const auto found = written.find(name);
    if (found == written.end()) {
      additions.push_back({name, field_edits({}, entry)});
    } else if (current != entry) {
      splicer.edit_fields(*found->second, field_edits(current, entry), field_edits({}, entry));
    }
    current = entry;
  }
  splicer.append(additions);

  TextFile edited = file;
  edited.text = splicer.result();
  check_result(edited, wanted);
  return edited;
}

TextFile read_or_start_catalog(const Path& path) {
  std::error_code unknown;
  if (std::filesystem::exists(path, unknown) || unknown) return read_text(path);
  return {path.string(), fmt::format("version: 1\ndefaults:\n  namespace: {}\noperations:\n", uncategorized)};
}

}  // namespace tora::catalog
