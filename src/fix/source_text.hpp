#pragma once

#include <optional>

#include "tora/api/usage.hpp"
#include "tora/clang/tokens.hpp"
#include "tora/support/edits.hpp"

namespace tora::fix {

/// The tokens from `first` up to `end`.
struct TokenRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// One of the user's files, as bytes, lines and tokens.
class SourceText {
 public:
  SourceText(std::string file, std::string text);
  SourceText(const SourceText&) = delete;
  SourceText& operator=(const SourceText&) = delete;

  const std::string& file() const { return m_file; }
  const std::string& text() const { return m_text; }

  /// Without the comments.
  const std::vector<clang::Token>& tokens() const { return m_tokens; }

  /// The text of a token. Empty for a position before the first or after the last.
  std::string_view word(std::size_t index) const { return index < m_tokens.size() ? m_tokens[index].text : ""; }

  std::size_t offset_of(const api::Site& site) const;
  std::size_t line_at(std::size_t offset) const;
  std::optional<std::size_t> token_at(std::size_t offset) const;
  std::size_t first_token_from(std::size_t offset) const;
  std::string_view text_of(TokenRange range) const;
  bool has_comment_within(TokenRange range) const;

  /// The line that has this token, with the lines that continue it.
  TokenRange line_of(std::size_t token) const;
  bool is_directive(TokenRange line) const { return word(line.first) == "#"; }

  /// An edit that changes nothing of those lines. It has their indentation and comments, but not the last line end.
  Edit whole_lines(TokenRange lines) const;

  /// The line end that is in use at this place.
  std::string_view newline_at(std::size_t offset) const;

 private:
  std::string m_file;
  std::string m_text;
  std::vector<clang::Token> m_tokens;
  std::vector<clang::Token> m_with_comments;
  std::vector<std::size_t> m_line_starts{0};
};

}  // namespace tora::fix
