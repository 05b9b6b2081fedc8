#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tora::clang {

struct Token {
  std::string_view text;
  std::size_t offset = 0;
  bool starts_line = false;  ///< A line that a backslash or a comment continues is one line.

  std::size_t end() const { return offset + text.size(); }
  bool is_comment() const { return text.starts_with("//") || text.starts_with("/*"); }
};

/// Those of C++ as it is written, with its comments and directives. A name may have a `$`.
std::vector<Token> tokens_of(const std::string& text);
std::vector<Token> tokens_of(std::string&&) = delete;

}  // namespace tora::clang
