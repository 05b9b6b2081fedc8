// The preprocessor tells which text it skips, but not which branches that has. This reads them from the raw tokens.
#include "branches.hpp"

#include <clang/Lex/Lexer.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora::clang {
namespace {

std::string negated(const std::string& condition) {
  static const RE2 simple(R"(!?(defined ?\(\w+\)|\w+))");
  if (!RE2::FullMatch(condition, simple)) return "!(" + condition + ")";
  return condition.starts_with('!') ? condition.substr(1) : "!" + condition;
}

class BranchReader {
 public:
  BranchReader(std::string_view text, const ::clang::LangOptions& language)
      : m_text(text),
        m_lexer({}, language, std::to_address(text.begin()), std::to_address(text.begin()),
                std::to_address(text.end())) {}

  std::vector<WrittenBranch> read() {
    for (next(); m_token.isNot(::clang::tok::eof);) {
      if (m_token.is(::clang::tok::hash) && m_token.isAtStartOfLine()) {
        read_directive();
      } else {
        note_code(offset());
        next();
      }
    }
    std::erase_if(m_branches, [](const WrittenBranch& branch) { return branch.first_code == 0; });
    return std::move(m_branches);
  }

 private:
  /// From an `#if` to its `#endif`.
  struct Chain {
    unsigned begin = 0;
    std::vector<std::size_t> branches;  ///< Their positions, the current one last.
    std::vector<std::string> refused;   ///< The conditions so far, negated.
    std::vector<std::string> words;
  };

  void next() { m_lexer.LexFromRawLexer(m_token); }
  bool is_in_directive() const { return !m_token.isAtStartOfLine() && m_token.isNot(::clang::tok::eof); }
  unsigned offset() { return m_lexer.getCurrentBufferOffset() - m_token.getLength(); }
  std::string_view spelling() { return m_text.substr(offset(), m_token.getLength()); }

  void note_code(unsigned place) {
    for (auto chain = m_open.rbegin(); chain != m_open.rend() && m_branches[chain->branches.back()].first_code == 0;
         ++chain)
      m_branches[chain->branches.back()].first_code = place;
  }

  /// The rest of the directive, without comments.
  std::string read_condition(std::vector<std::string>& words) {
    std::string text;
    for (bool is_in_query = false; is_in_directive(); next()) {
      const std::string_view word = spelling();
      text += (m_token.hasLeadingSpace() && !text.empty() ? " " : "") + replace_all(word, "\\\n", "");
      // What `__has_include` and its like ask about is no macro.
      is_in_query = word.starts_with("__has_") || (is_in_query && word != ")");
      if (m_token.is(::clang::tok::raw_identifier) && !is_in_query && word != "defined") words.emplace_back(word);
    }
    return text;
  }

  void read_directive() {
    const unsigned hash = offset();
    next();
    if (!is_in_directive()) return;
    const std::string_view name = spelling();
    next();
    if (name.starts_with("if")) m_open.push_back({hash});
    if ((name.starts_with("if") || name.starts_with("el")) && !m_open.empty()) add_branch(name, hash);
    if (name == "endif" && !m_open.empty()) {
      for (const std::size_t branch : m_open.back().branches) m_branches[branch].chain_end = hash;
      m_open.pop_back();
    }
    if (name == "include" || name == "define") note_code(hash);
    while (is_in_directive()) next();
  }

  void add_branch(std::string_view directive, unsigned hash) {
    Chain& chain = m_open.back();
    std::vector<std::string> terms = chain.refused;
    if (directive != "else") {
      std::string own = read_condition(chain.words);
      if (directive.ends_with("def")) own = fmt::format("{}defined({})", directive.ends_with("ndef") ? "!" : "", own);
      chain.refused.push_back(negated(own));
      terms.push_back(!terms.empty() && contains(own, "||") ? "(" + own + ")" : own);
    }
    chain.branches.push_back(m_branches.size());
    m_branches.push_back({hash, 0, m_open.size() - 1, join(terms, " && "), chain.words, chain.begin});
  }

  std::string_view m_text;
  ::clang::Lexer m_lexer;
  ::clang::Token m_token{};
  std::vector<Chain> m_open;
  std::vector<WrittenBranch> m_branches;
};

}  // namespace

std::vector<WrittenBranch> branches_in(std::string_view text, const ::clang::LangOptions& language) {
  return BranchReader(text, language).read();
}

}  // namespace tora::clang
