#include "tora/clang/tokens.hpp"

#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>
#include <llvm/TargetParser/Triple.h>

namespace tora::clang {

std::vector<Token> tokens_of(const std::string& text) {
  ::clang::LangOptions language;
  std::vector<std::string> implied_headers;
  ::clang::LangOptions::setLangDefaults(language, ::clang::Language::CXX, {}, implied_headers,
                                        ::clang::LangStandard::lang_gnucxx20);
  const char* const start = text.c_str();
  ::clang::Lexer lexer({}, language, start, start, std::to_address(text.end()));
  lexer.SetCommentRetentionState(true);
  std::vector<Token> tokens;
  ::clang::Token token{};
  for (lexer.LexFromRawLexer(token); token.isNot(::clang::tok::eof); lexer.LexFromRawLexer(token)) {
    std::string_view spelling =
        std::string_view(text).substr(lexer.getCurrentBufferOffset() - token.getLength(), token.getLength());
    // Clang counts a line's continuation to the token that follows it at once.
    while (spelling.starts_with("\\\n") || spelling.starts_with("\\\r\n"))
      spelling.remove_prefix(spelling.find('\n') + 1);
    tokens.push_back({spelling, lexer.getCurrentBufferOffset() - spelling.size(), token.isAtStartOfLine()});
  }
  return tokens;
}

}  // namespace tora::clang
