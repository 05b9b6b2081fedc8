// Matches a recipe with the user's tokens. Arguments that keep their order are not touched, so their layout stays.
#include "patterns.hpp"

#include <algorithm>
#include <array>

namespace tora::fix {
namespace {

using Tokens = std::span<const clang::Token>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) != 0;
}

/// The next token after `open`. If `open` starts the arguments of a template, the next after those.
std::size_t after_template_arguments(const SourceText& source, std::size_t open) {
  if (source.word(open) != "<" || !is_identifier(source.word(open - 1))) return open + 1;
  std::ptrdiff_t angles = 0;
  int depth = 0;
  for (std::size_t i = open; depth >= 0 && !is_one_of(source.word(i), {"", ";"}); ++i) {
    const std::string_view word = source.word(i);
    depth += nesting_of(word);
    if (depth == 0 && is_one_of(word, {"<", ">", ">>"})) angles += word == "<" ? 1 : -std::ssize(word);
    if (angles <= 0) return is_one_of(source.word(i + 1), {"(", "{", "::"}) ? i + 1 : open + 1;
  }
  return open + 1;
}

/// The argument of a call that starts at `first`. Nothing if it is empty or has a directive.
std::optional<TokenRange> argument_at(const SourceText& source, std::size_t first, bool takes_the_rest) {
  int depth = 0;
  for (std::size_t i = first; i < source.tokens().size(); i = after_template_arguments(source, i)) {
    const std::string_view word = source.word(i);
    // A macro's own list may stand for any number of arguments.
    if ((word == "#" && source.tokens()[i].starts_line) || (word == "__VA_ARGS__" && depth == 0 && !takes_the_rest))
      break;
    depth += nesting_of(word);
    if (depth < 0 || (depth == 0 && word == "," && !takes_the_rest))
      return i != first ? std::optional(TokenRange{first, i}) : std::nullopt;
  }
  return std::nullopt;
}

/// All those in the angle brackets that open before `first`.
std::optional<TokenRange> template_arguments_at(const SourceText& source, std::size_t first) {
  const std::size_t end = after_template_arguments(source, first - 1) - 1;
  return end > first && source.word(end) == ">" ? std::optional(TokenRange{first, end}) : std::nullopt;
}

/// Whether a word is in capitals, and long enough for a macro. One or two capitals are more often a matrix.
bool may_be_a_macro(std::string_view word) { return word.size() > 2 && is_named_as_a_macro(word); }

/// Whether it needs no parentheses beside any operator.
bool binds_tightly(const SourceText& source, TokenRange range) {
  int depth = 0;
  for (std::size_t i = range.first; i < range.end; ++i) {
    const std::string_view word = source.word(i);
    const bool is_operator = !is_word(word.front()) && word.front() != '"' && !is_one_of(word, {".", "->", "::"});
    if (depth == 0 && (is_operator ? nesting_of(word) == 0 : may_be_a_macro(word))) return false;
    depth += nesting_of(word);
  }
  return true;
}

bool may_have_an_effect(const SourceText& source, TokenRange range) {
  return std::ranges::any_of(
      Tokens(source.tokens()).subspan(range.first, range.end - range.first), [](const clang::Token& token) {
        return is_one_of(token.text, {"(", "++", "--"}) || token.text.ends_with('=') || may_be_a_macro(token.text);
      });
}

class Rewriter {
 public:
  Rewriter(const Recipe& recipe, const SourceText& source, std::span<const Edit> within)
      : m_recipe(recipe), m_source(source), m_within(within), m_text(recipe.text) {}

  Rewriting rewrite(const NameInText& name) {
    if (!find_start(name)) return {.misfit = Misfit::Object};
    if (!match_pattern(name.leaf + 1)) return {.misfit = Misfit::Pattern};
    if (!fill_in()) return {.misfit = Misfit::Effect};
    if (!m_recipe.unless.empty() && contains(m_source.text_of(m_matched), m_recipe.unless))
      return {.misfit = Misfit::Unless};
    const std::vector<clang::Token> written = clang::tokens_of(m_text);
    std::size_t old_start = m_matched.first;
    std::size_t new_start = 0;
    for (std::size_t i = 0; i < written.size(); ++i) {
      if (!m_kept.contains(written[i].text)) continue;
      const TokenRange argument = m_arguments.at(std::string(written[i].text));
      if (!replace({old_start, argument.first}, written, {new_start, i})) return {.misfit = Misfit::Comment};
      old_start = argument.end;
      new_start = i + 1;
    }
    if (!replace({old_start, m_matched.end}, written, {new_start, written.size()})) return {.misfit = Misfit::Comment};
    return {std::move(m_edits)};
  }

 private:
  /// Decides how much before the leaf is written anew: nothing, the scopes, or the object.
  bool find_start(const NameInText& name) {
    const std::size_t dot = name.leaf - (m_source.word(name.leaf - 1) == "template" ? 2 : 1);
    const std::string_view before = m_source.word(dot);
    const bool is_on_object = is_one_of(before, {".", "->"});
    const std::string on_self = std::string(self_placeholder) + ".";
    m_matched.first = name.leaf;
    if (m_text.starts_with(on_self)) {
      m_text.erase(0, on_self.size());
      return is_on_object && !contains(m_text, self_placeholder);
    }
    if (contains(m_text, self_placeholder)) {
      if (!is_on_object || !name.object) return false;
      m_matched.first = *name.object;
      m_arguments[std::string(self_placeholder)] = {*name.object, dot};
      m_is_self_a_pointer = before == "->";
      return true;
    }
    // A method is written without its class. Where the namespace is the same, the user's spelling of it stays.
    const std::string new_name = name_written_by(m_recipe);
    const std::string scope = api::QualifiedName::of(new_name).scope;
    const bool keeps_scope = is_on_object || dot + 1 != name.leaf ||
                             (before == "::" && scope == api::QualifiedName::of(m_recipe.name).scope);
    if (keeps_scope && !scope.empty() && m_text.starts_with(new_name)) {
      m_text.erase(0, scope.size() + 2);
      return true;
    }
    while (m_source.word(m_matched.first - 1) == "::" && is_a_scope(m_matched.first - 2)) m_matched.first -= 2;
    return !is_one_of(m_source.word(m_matched.first - 1), {".", "->", "template", "##"});
  }

  /// A word with a space after it, as in `return ::f()`, is not a scope.
  bool is_a_scope(std::size_t token) const {
    return is_identifier(m_source.word(token)) && m_source.tokens()[token].end() == m_source.tokens()[token + 1].offset;
  }

  bool match_pattern(std::size_t next) {
    const std::vector<std::string>& pattern = m_recipe.pattern;
    for (auto part = pattern.begin(); part != pattern.end(); ++part) {
      if (!is_placeholder(*part)) {
        if (m_source.word(next++) != *part) return false;
        continue;
      }
      const bool takes_the_rest = *std::next(part) == "...";
      const std::optional<TokenRange> argument =
          *std::prev(part) == "<" ? template_arguments_at(m_source, next) : argument_at(m_source, next, takes_the_rest);
      if (!argument) return false;
      m_arguments[*part] = *argument;
      next = argument->end;
      if (takes_the_rest) ++part;
    }
    m_matched.end = next;
    return true;
  }

  /// Writes the arguments that move into the new text, and leaves the placeholders of those that stay. Fails if an
  /// argument that may have an effect would be dropped or repeated.
  bool fill_in() {
    const std::string text = m_text;
    const std::vector<clang::Token> tokens = clang::tokens_of(text);
    const auto word = [&](std::size_t i) { return i < tokens.size() ? tokens[i].text : ""; };
    std::vector<Edit> fillings;
    std::size_t kept_until = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (!is_placeholder(word(i))) continue;
      std::string filling(word(i));
      const TokenRange argument = m_arguments.at(filling);
      const bool passes_the_object = contains(std::string_view(text).substr(tokens[i].end()), self_placeholder);
      if (argument.first >= kept_until && (!passes_the_object || word(i) == self_placeholder)) {
        kept_until = argument.end;
        m_kept.insert(filling);
      } else {
        filling = edited_text_of(argument);
      }
      const bool is_dereferenced = m_is_self_a_pointer && word(i) == self_placeholder;
      const bool stands_alone =
          is_one_of(word(i - 1), {"(", ",", "<"}) && is_one_of(word(i + 1), {")", ",", ">", "..."});
      if (is_dereferenced) filling.insert(0, "*");
      if (!stands_alone && (is_dereferenced || !binds_tightly(m_source, argument))) filling = "(" + filling + ")";
      const std::size_t end = tokens[word(i + 1) == "..." ? i + 1 : i].end();
      fillings.push_back({"", tokens[i].offset, end - tokens[i].offset, filling});
    }
    m_text = with_edits(text, fillings);
    return std::ranges::none_of(m_arguments, [&](const auto& argument) {
      return std::ranges::count(tokens, argument.first, &clang::Token::text) != 1 &&
             may_have_an_effect(m_source, argument.second);
    });
  }

  std::string edited_text_of(TokenRange range) const {
    const std::string_view text = m_source.text_of(range);
    const std::size_t start = m_source.tokens()[range.first].offset;
    std::vector<Edit> inside;
    for (const Edit& edit : m_within) {
      if (edit.offset >= start && edit.end() <= start + text.size()) inside.emplace_back(edit).offset -= start;
    }
    return with_edits(text, inside);
  }

  /// Adds the edit that turns some old tokens into some new ones. Fails if that would lose a comment.
  bool replace(TokenRange old, Tokens written, TokenRange now) {
    const auto is_open = [&] { return old.first != old.end && now.first != now.end; };
    for (; is_open() && m_source.word(old.first) == written[now.first].text; ++now.first) ++old.first;
    for (; is_open() && m_source.word(old.end - 1) == written[now.end - 1].text; --now.end) --old.end;
    if (old.first == old.end && now.first == now.end) return true;
    if (m_source.has_comment_within(old)) return false;
    const Tokens tokens = m_source.tokens();
    const bool is_inside = old.first != m_matched.first;
    const bool is_insertion = old.first == old.end;
    const auto is_glued = [&](std::size_t i) {
      return i != 0 && i < written.size() && written[i - 1].end() == written[i].offset;
    };
    // What is inserted clings to the token that it does in the recipe. What is deleted takes the space before it along.
    const bool starts_early =
        is_inside &&
        (is_insertion ? is_glued(now.first) || !is_glued(now.end)
                      : now.first == now.end && !m_source.has_comment_within({old.first - 1, old.first + 1}));
    const std::size_t start = starts_early ? tokens[old.first - 1].end() : tokens[old.first].offset;
    std::size_t end = is_insertion ? start : tokens[old.end - 1].end();
    if (!is_insertion && m_source.word(old.end - 1) == "," && now.first != now.end && is_glued(now.end))
      end = m_source.text().find_first_not_of(' ', end);
    Edit& edit = m_edits.emplace_back(Edit{m_source.file(), start, end - start});
    if (now.first == now.end) return true;
    // It brings the recipe's spaces where the user's text has none.
    const bool needs_space_before = is_inside && start == tokens[old.first - 1].end();
    const bool needs_space_after = now.end != written.size() && !is_space(m_source.text()[end]);
    const std::size_t from = needs_space_before ? written[now.first - 1].end() : written[now.first].offset;
    edit.text = m_text.substr(from, (needs_space_after ? written[now.end].offset : written[now.end - 1].end()) - from);
    return true;
  }

  const Recipe& m_recipe;
  const SourceText& m_source;
  std::span<const Edit> m_within;
  std::string m_text;  ///< What takes the place of `m_matched`.
  TokenRange m_matched;
  std::map<std::string, TokenRange> m_arguments;  ///< By placeholder.
  NameSet m_kept;
  bool m_is_self_a_pointer = false;
  std::vector<Edit> m_edits;
};

}  // namespace

int nesting_of(std::string_view word) {
  return is_one_of(word, {"(", "[", "{"}) ? 1 : is_one_of(word, {")", "]", "}"}) ? -1 : 0;
}

bool is_named_as_a_macro(std::string_view word) {
  return is_identifier(word) && std::ranges::none_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
}

std::size_t size_of_name(std::span<const clang::Token> tokens) {
  if (tokens.empty() || !is_identifier(tokens.front().text)) return 0;
  std::size_t size = 1;
  while (size + 1 < tokens.size() && tokens[size].text == "::" && is_identifier(tokens[size + 1].text)) size += 2;
  return size;
}

std::string name_written_by(const Recipe& recipe) {
  const std::vector<clang::Token> tokens = clang::tokens_of(recipe.text);
  const Tokens rest(std::ranges::find_if(tokens, is_identifier, &clang::Token::text), tokens.end());
  return join(rest.first(size_of_name(rest)), "", [](const clang::Token& token) { return token.text; });
}

std::string_view reason_for(Misfit misfit) {
  return std::to_array<std::string_view>({"it does not fit the object or the scope that the name is written with",
                                          "the code after the name does not match its key",
                                          "it would drop or repeat an argument that may have an effect",
                                          "the code has the text of its 'unless'", "it would lose a comment"})
      .at(static_cast<std::size_t>(misfit));
}

Rewriting rewrite_by(const Recipe& recipe, const NameInText& name, const SourceText& source,
                     std::span<const Edit> within) {
  return Rewriter(recipe, source, within).rewrite(name);
}

}  // namespace tora::fix
