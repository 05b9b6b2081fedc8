#pragma once

#include <string_view>

#include "tora/support/yaml.hpp"

namespace tora::catalog {

/// Finds where YAML values end. yaml-cpp reports only where they start.
class Spans {
 public:
  explicit Spans(std::string_view text) : m_text(text) {}

  /// The first character of the value proper, after any anchor and tag.
  std::size_t content_start(const yaml::Node& node) const;
  std::size_t end(const yaml::Node& node) const;
  std::size_t end(const yaml::Pair& pair) const;

  /// The comment after the `|` or `>` of a block scalar, which lies within that scalar's span.
  std::string_view header_comment(const yaml::Node& node) const;

  /// Just past the colon, or past the key where a flow map has none.
  std::size_t after_colon(const yaml::Pair& pair) const;

  /// The next character that is neither white space nor in a comment.
  std::size_t skip_blank(std::size_t offset) const;
  std::size_t line_start(std::size_t offset) const;
  std::size_t line_end(std::size_t offset) const;  ///< Before the line's CR or LF.
  std::size_t column(const yaml::Node& node) const { return node.offset - line_start(node.offset); }

  /// NUL past the end.
  char at(std::size_t offset) const { return offset < m_text.size() ? m_text[offset] : '\0'; }

 private:
  std::size_t word_end(std::size_t offset) const;
  std::size_t scalar_end(const yaml::Node& node) const;
  std::size_t collection_end(const yaml::Node& node) const;

  std::string_view m_text;
};

}  // namespace tora::catalog
