#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/support/text_file.hpp"

namespace tora::yaml {

struct Pair;

/// A YAML value with its position. Aliases and `<<` merges are expanded; repeated keys are kept, for `Reader` to find.
struct Node {
  enum class Kind : std::uint8_t { Null, Scalar, Sequence, Map };

  Kind kind = Kind::Null;
  bool plain = false;  ///< A scalar without quotes or a tag, whose text decides its type.
  bool flow = false;   ///< A collection in brackets or braces.
  bool alias = false;  ///< Written as `*name`: `offset` is the alias's, and those of its children are the anchor's.
  std::uint32_t line = 0;
  std::size_t offset = 0;
  std::string text;
  std::vector<Node> items;
  std::vector<Pair> pairs;

  bool is_null() const { return kind == Kind::Null; }
  bool is_scalar() const { return kind == Kind::Scalar; }
  bool is_sequence() const { return kind == Kind::Sequence; }
  bool is_map() const { return kind == Kind::Map; }

  const Pair* find_pair(std::string_view key) const;
  const Node* find(std::string_view key) const;
  std::optional<bool> as_bool() const;
};

struct Pair {
  Node key;
  Node value;
  bool merged = false;  ///< Came through `<<`, so it is written elsewhere.
};

/// Bad YAML syntax, as opposed to a file past a limit.
class SyntaxError : public Error {
 public:
  explicit SyntaxError(const Error& error) : Error(error) {}
};

/// A file with more values than Tora reads.
class TooLarge : public Error {
 public:
  explicit TooLarge(const Error& error) : Error(error) {}
};

/// The one document of a file. Throws past the limits on values, nesting and alias expansion.
Node parse(const TextFile& file);

/// A node with its path in the file, for strict readers. Each accessor throws an error with the place.
class Reader {
 public:
  Reader(const TextFile& file, const Node& root) : m_file(&file), m_key(&root), m_node(&root) {}

  const Node& node() const { return *m_node; }
  const std::string& key() const { return m_key->text; }
  std::size_t line() const { return m_key->line; }
  Place place() const { return {m_file->name, line()}; }

  /// The members of a map, whose keys must be unique. An empty value counts as an empty map.
  std::vector<Reader> members() const;
  std::vector<Reader> items() const;

  /// Checks that this is a map with no field but these.
  void allow(std::initializer_list<std::string_view> fields) const;
  std::optional<Reader> optional(std::string_view field) const;
  Reader required(std::string_view field) const;

  /// Checks the field `version`, which every file that users keep has.
  void require_version(int newest) const;

  std::string string() const;  ///< Never empty.
  bool boolean() const;

  [[noreturn]] void fail(const std::string& message, std::string remedy) const;
  [[noreturn]] void fail_at_key(const std::string& message, std::string remedy) const;

 private:
  Reader child(const Node& key, const Node& value, const std::string& step) const;
  [[noreturn]] void fail_at(const Node& node, const std::string& message, std::string remedy) const;

  const TextFile* m_file;
  const Node* m_key;
  const Node* m_node;
  std::string m_path;
};

}  // namespace tora::yaml
