#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/support/yaml.hpp"

namespace tora::yaml {

/// A node with its path in the file, for strict readers. Each accessor throws an error with the place.
class Reader {
 public:
  Reader(const TextFile& file, const Node& root) : m_file(&file), m_key(&root), m_node(&root) {}

  const Node& node() const { return *m_node; }
  const std::string& key() const { return m_key->text; }
  std::size_t line() const { return m_key->line; }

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
