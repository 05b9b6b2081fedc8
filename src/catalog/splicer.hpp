#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spans.hpp"

namespace tora::catalog {

struct FieldEdit {
  std::string key;
  std::optional<std::string> value;  ///< Nothing removes the field.
  bool literal = false;              ///< A boolean, which takes no quotes.
};

struct NewMap {
  std::string key;
  std::vector<FieldEdit> fields;
};

/// Edits a map of maps in YAML text, in the style that each part already has.
class Splicer {
 public:
  /// `outer` is the pair of `root` whose value holds the maps.
  Splicer(const TextFile& file, const yaml::Node& root, const yaml::Pair& outer);

  /// Applies `edits` to the map in `pair`. Where that is an alias or empty, `whole` is written in its place.
  void edit_fields(const yaml::Pair& pair, const std::vector<FieldEdit>& edits, const std::vector<FieldEdit>& whole);
  void append(const std::vector<NewMap>& maps);
  std::string result();

 private:
  struct Splice {
    std::size_t from;
    std::size_t to;
    std::string text;
  };

  std::string word(const std::string& text) const;
  std::string field_text(const FieldEdit& field) const;
  std::string flow_text(const std::vector<FieldEdit>& fields) const;
  std::string block_text(const std::vector<FieldEdit>& fields, std::size_t indent) const;
  std::string new_line(std::size_t indent) const;

  void splice(std::size_t from, std::size_t to, std::string text);
  void replace_value(const yaml::Node& node, const FieldEdit& field);
  void replace_with_flow(const yaml::Pair& pair, const std::string& text);
  void erase(const yaml::Pair& pair, bool flow);
  void erase_comma_after(const yaml::Pair& pair);
  void insert_in_flow(const yaml::Node& map, const yaml::Pair* after, const std::string& text);
  void insert_lines(std::size_t after, const std::string& lines);

  const TextFile& m_file;
  Spans m_spans;
  const yaml::Pair& m_outer;
  bool m_in_flow;      ///< The maps stand within braces, where block style is not allowed.
  bool m_json;         ///< The file is JSON, and stays so.
  std::size_t m_step;  ///< Of indentation.
  std::vector<Splice> m_splices;
};

}  // namespace tora::catalog
