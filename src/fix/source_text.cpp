#include "source_text.hpp"

#include <algorithm>

namespace tora::fix {

SourceText::SourceText(std::string file, std::string text)
    : m_file(std::move(file)), m_text(std::move(text)), m_with_comments(clang::tokens_of(m_text)) {
  bool is_line_open = false;  // It has had only comments so far.
  for (const clang::Token& token : m_with_comments) {
    is_line_open = is_line_open || token.starts_line;
    if (!token.is_comment()) m_tokens.emplace_back(token).starts_line = std::exchange(is_line_open, false);
  }
  for (std::size_t i = 0; i < m_text.size(); ++i) {
    if (m_text[i] == '\n' || (m_text[i] == '\r' && m_text[i + 1] != '\n')) m_line_starts.push_back(i + 1);
  }
}

std::size_t SourceText::offset_of(const api::Site& site) const {
  if (site.line == 0 || site.line > m_line_starts.size()) return m_text.size();
  return std::min(m_line_starts[site.line - 1] + std::max<std::size_t>(site.column, 1) - 1, m_text.size());
}

std::size_t SourceText::line_at(std::size_t offset) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(m_line_starts, offset) - m_line_starts.begin());
}

std::size_t SourceText::first_token_from(std::size_t offset) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(m_tokens, offset, {}, &clang::Token::offset) -
                                  m_tokens.begin());
}

std::optional<std::size_t> SourceText::token_at(std::size_t offset) const {
  // A compiler's place for a token may be that of the backslash before it.
  const std::size_t index = first_token_from(offset);
  const bool is_there = index < m_tokens.size() && (m_tokens[index].offset == offset || m_text[offset] == '\\');
  return is_there ? std::optional(index) : std::nullopt;
}

std::string_view SourceText::text_of(TokenRange range) const {
  const std::size_t start = m_tokens[range.first].offset;
  return std::string_view(m_text).substr(start, m_tokens[range.end - 1].end() - start);
}

bool SourceText::has_comment_within(TokenRange range) const {
  const auto position = [&](std::size_t token) {
    return std::ranges::lower_bound(m_with_comments, m_tokens[token].offset, {}, &clang::Token::offset);
  };
  return range.first != range.end &&
         std::any_of(position(range.first), position(range.end - 1), std::mem_fn(&clang::Token::is_comment));
}

TokenRange SourceText::line_of(std::size_t token) const {
  TokenRange line{token, token + 1};
  while (line.first != 0 && !m_tokens[line.first].starts_line) --line.first;
  while (line.end != m_tokens.size() && !m_tokens[line.end].starts_line) ++line.end;
  return line;
}

Edit SourceText::whole_lines(TokenRange lines) const {
  auto first = std::ranges::lower_bound(m_with_comments, m_tokens[lines.first].offset, {}, &clang::Token::offset);
  while (first != m_with_comments.begin() && !first->starts_line) --first;
  auto end = std::ranges::upper_bound(m_with_comments, m_tokens[lines.end - 1].offset, {}, &clang::Token::offset);
  while (end != m_with_comments.end() && !end->starts_line) ++end;
  const std::size_t start = std::string_view(m_text).substr(0, first->offset).find_last_not_of(" \t") + 1;
  const std::size_t stop = std::min(m_text.find_first_of("\r\n", std::prev(end)->end()), m_text.size());
  return {m_file, start, stop - start, m_text.substr(start, stop - start)};
}

std::string_view SourceText::newline_at(std::size_t offset) const {
  if (m_line_starts.size() == 1) return "\n";
  const std::string_view before =
      std::string_view(m_text).substr(0, m_line_starts[std::min(line_at(offset), m_line_starts.size() - 1)]);
  return before.substr(before.size() - (before.ends_with("\r\n") ? 2 : 1));
}

}  // namespace tora::fix
