#pragma once

#include <algorithm>
#include <string_view>

#include "tora/support/text.hpp"
#include "tora/support/yaml.hpp"

namespace tora::yaml {

/// Finds where YAML values end. yaml-cpp reports only where they start.
class Spans {
 public:
  explicit Spans(std::string_view text) : m_text(text) {}

  /// The first character of the value proper, after any anchor and tag.
  std::size_t content_start(const Node& node) const {
    std::size_t offset = node.offset;
    while (at(offset) == '&' || at(offset) == '!') offset = skip_blank(word_end(offset));
    return offset;
  }

  std::size_t end(const Node& node) const {
    if (node.alias) return word_end(node.offset);
    return node.is_scalar() ? scalar_end(node) : collection_end(node);
  }

  std::size_t end(const Pair& pair) const {
    if (!pair.value.is_null() || pair.value.alias) return end(pair.value);
    const std::size_t colon = after_colon(pair);
    const std::size_t next = skip_blank(colon);
    const std::string word = lower(m_text.substr(next, word_end(next) - next));
    return word == "~" || word == "null" ? next + word.size() : colon;
  }

  /// The comment after the `|` or `>` of a block scalar, which lies within that scalar's span.
  std::string_view header_comment(const Node& node) const {
    const std::size_t start = content_start(node);
    if (at(start) != '|' && at(start) != '>') return {};
    const std::string_view header = m_text.substr(start, line_end(start) - start);
    return header.substr(std::min(header.find('#'), header.size()));
  }

  /// Just past the colon, or past the key where a flow map has none.
  std::size_t after_colon(const Pair& pair) const {
    const std::size_t key_end = end(pair.key);
    const std::size_t colon = skip_blank(key_end);
    return at(colon) == ':' ? colon + 1 : key_end;
  }

  /// The next character that is neither white space nor in a comment.
  std::size_t skip_blank(std::size_t offset) const {
    while (is_space(at(offset)) || at(offset) == '#') offset = at(offset) == '#' ? line_end(offset) : offset + 1;
    return offset;
  }

  std::size_t line_start(std::size_t offset) const { return m_text.substr(0, offset).find_last_of("\r\n") + 1; }

  /// Before the line's CR or LF.
  std::size_t line_end(std::size_t offset) const {
    return std::min(m_text.find_first_of("\r\n", offset), m_text.size());
  }

  std::size_t column(const Node& node) const { return node.offset - line_start(node.offset); }

  /// NUL past the end.
  char at(std::size_t offset) const { return offset < m_text.size() ? m_text[offset] : '\0'; }

 private:
  std::size_t word_end(std::size_t offset) const {
    return std::min(m_text.find_first_of(" \t\r\n,]}", offset), m_text.size());
  }

  std::size_t scalar_end(const Node& node) const {
    std::size_t offset = content_start(node);
    const char opener = at(offset);
    if (opener == '"' || opener == '\'') {
      for (++offset; offset < m_text.size(); ++offset) {
        const bool escape = opener == '"' ? at(offset) == '\\' : at(offset) == '\'' && at(offset + 1) == '\'';
        if (escape) {
          ++offset;
        } else if (at(offset) == opener) {
          return offset + 1;
        }
      }
      return m_text.size();
    }
    // Plain and block scalars differ from their value in white space only, so the other characters can be counted.
    if (opener == '|' || opener == '>') offset = line_end(offset);
    auto left = std::ranges::count_if(node.text, [](char c) { return !is_space(c); });
    for (; left > 0 && offset < m_text.size(); ++offset) left -= is_space(at(offset)) ? 0 : 1;
    return offset;
  }

  std::size_t collection_end(const Node& node) const {
    const auto last =
        std::find_if(node.pairs.rbegin(), node.pairs.rend(), [](const Pair& pair) { return !pair.merged; });
    std::size_t offset = last != node.pairs.rend() ? end(*last) : content_start(node) + (node.flow ? 1 : 0);
    if (!node.items.empty()) offset = end(node.items.back());
    if (!node.flow) return offset;
    // What is left before the end is at most a merge, whose own brackets hold no brace.
    while (offset < m_text.size() && at(offset) != (node.is_map() ? '}' : ']')) offset = skip_blank(offset + 1);
    return std::min(offset + 1, m_text.size());
  }

  std::string_view m_text;
};

}  // namespace tora::yaml
