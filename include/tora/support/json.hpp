#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/support/text_file.hpp"

namespace tora {

using Json = nlohmann::ordered_json;

/// JSON that does not keep the order of its keys. Use it for reading: a `Json` takes far longer to parse.
using ParsedJson = nlohmann::json;

/// Throws with the place and `remedy` for bad syntax or deep nesting.
ParsedJson parse_json(const TextFile& file, const std::string& remedy);

/// Where a JSON value stands in its text.
struct JsonSpan {
  std::string key;  ///< Of a member.
  std::size_t key_begin = 0;
  std::size_t key_end = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::optional<std::string> text;  ///< Of a string.
  std::vector<JsonSpan> children;

  const JsonSpan* find(std::string_view member) const;
};

/// The places of all values in `json`, which must have passed `parse_json`.
JsonSpan spans_of(std::string_view json);

/// `value` as text that is safe to print: valid UTF-8, with control characters escaped. An indent of -1 gives one line.
std::string json_text(const Json& value, int indent = -1);

/// The same for a string, without the cost of a `Json`.
std::string json_string(std::string_view text);

/// `value` as a file's text, with a line for each top-level key and for each element of their arrays, to diff well.
std::string dump_json(const Json& value);

/// The same, where the array at `key` has these elements, which are JSON text already.
std::string dump_json(const Json& value, std::string_view key, const std::vector<std::string>& elements);

/// `dump_json(value)` with a *seal*: a last key `sha256` that has the hash of all the text before it.
std::string seal_json(const Json& value);
bool is_sealed(std::string_view text);

/// A sealed document without `key` and what follows it, to save the cost of reading that.
std::string members_before(std::string_view key, std::string sealed);

/// An empty object with room for this many members. `Json` copies all of them each time that it grows.
Json json_object(std::size_t members);

}  // namespace tora
