#include "entity_reader.hpp"

#include <algorithm>
#include <span>

#include "tora/install/install.hpp"

namespace tora::clang {

std::string text_of(std::span<const std::string> tokens) {
  std::string text;
  for (const std::string& word : tokens) {
    if (!text.empty() && (text.back() == ',' || (is_word(text.back()) && is_word(word[0])))) text += ' ';
    text += word;
  }
  return one_line(text);
}

std::string EntityReader::header_of(const std::string& path) const {
  const std::string normal = Path(path).lexically_normal().generic_string();
  return normal.starts_with(m_prefix) ? std::string(install::header_name(without_prefix(normal, m_prefix))) : "";
}

api::Location EntityReader::location_of(CXCursor cursor) {
  CXFile handle = nullptr;
  unsigned line = 0;
  clang_getExpansionLocation(clang_getCursorLocation(cursor), &handle, &line, nullptr, nullptr);
  const auto [found, added] = m_files.try_emplace(handle);
  if (added) {
    const std::string path = Path(take(clang_getFileName(handle))).generic_string();
    found->second = header_of(path);
    // A header from another folder, by way of --clang-arg, must not bring this machine's path along.
    if (found->second.empty()) found->second = path.substr(path.rfind(contains(path, "/ATen/") ? "/ATen/" : "/") + 1);
  }
  return {found->second, line};
}

std::vector<std::string> EntityReader::tokens_of(CXCursor cursor) const {
  CXToken* tokens = nullptr;
  unsigned count = 0;
  clang_tokenize(m_unit.handle(), clang_getCursorExtent(cursor), &tokens, &count);
  std::vector<std::string> words;
  for (const CXToken token : std::span(tokens, count)) {
    // The spelling of a token can begin with the line splice before it.
    if (clang_getTokenKind(token) != CXToken_Comment)
      words.push_back(
          replace_all(replace_all(take(clang_getTokenSpelling(m_unit.handle(), token)), "\\\r\n", ""), "\\\n", ""));
  }
  clang_disposeTokens(m_unit.handle(), tokens, count);
  return words;
}

std::string EntityReader::default_text(CXCursor parameter) const {
  const std::vector<std::string> words = tokens_of(parameter);
  const auto equals = std::ranges::find(words, "=");
  return equals == words.end() ? "" : text_of({equals + 1, words.end()});
}

api::Entity EntityReader::entity(CXCursor cursor, std::string scope, api::Entity::Kind kind) {
  api::Entity result{.name = {std::move(scope), name_of(cursor)}, .kind = kind, .at = location_of(cursor)};
  if (clang_getCursorAvailability(cursor) == CXAvailability_Deprecated) {
    CXString message{};
    clang_getCursorPlatformAvailability(cursor, nullptr, &message, nullptr, nullptr, nullptr, 0);
    result.deprecation = take(message);
  }
  return result;
}

api::Entity EntityReader::function(CXCursor cursor, std::string scope, api::Entity::Kind kind) {
  const CXType signature = clang_getCanonicalType(clang_getCursorType(cursor));
  api::Entity result = entity(cursor, std::move(scope), kind);
  result.result = type(clang_getResultType(signature));
  const auto count = static_cast<unsigned>(std::max(clang_getNumArgTypes(signature), 0));
  // libclang has no list of a template's parameters. Among its children they follow any of its result's.
  std::vector<CXCursor> of_template;
  if (cursor.kind == CXCursor_FunctionTemplate) {
    for_each_child(cursor, [&](CXCursor child) {
      if (child.kind == CXCursor_ParmDecl) of_template.push_back(child);
    });
  }
  result.parameters.reserve(count);
  for (unsigned i = 0; i < count; ++i) {
    const CXCursor parameter =
        of_template.size() >= count ? of_template[of_template.size() - count + i] : clang_Cursor_getArgument(cursor, i);
    api::Parameter& added =
        result.parameters.emplace_back(api::Parameter{type(clang_getArgType(signature, i)), name_of(parameter)});
    if (clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(parameter)) != 0) continue;
    added.default_text = default_text(parameter);
    if (added.default_text.empty()) added.default_text = "...";  // A macro wrote it.
  }
  return result;
}

}  // namespace tora::clang
