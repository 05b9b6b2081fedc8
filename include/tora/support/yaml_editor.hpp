#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/support/text_file.hpp"

// Edits YAML as text, in the style that each part already has, and keeps every other byte. Anchors and odd layouts can
// make an edit mean something else, so a caller reads the result back before it saves it.
namespace tora::yaml {

struct Field {
  std::string key;
  std::optional<std::string> value;  ///< Nothing removes the field.
  bool literal = false;              ///< A boolean, which takes no quotes.
};

using Fields = std::vector<Field>;

struct MapEdit {
  std::string key;
  Fields changed;
  Fields whole;  ///< Written in place of a map that is absent, empty or an alias.
};

/// Edits the maps under the top-level key `outer`, which must exist, and appends those that it lacks.
TextFile edit_maps(const TextFile& file, std::string_view outer, const std::vector<MapEdit>& edits);

/// Appends maps to the list under the top-level key `outer`, which must exist.
TextFile append_maps(const TextFile& file, std::string_view outer, const std::vector<Fields>& maps);

/// `text` as a scalar that reads back as that string, in block or flow context, with quotes only where needed.
std::string scalar(std::string_view text);

}  // namespace tora::yaml
