#pragma once

#include "tora/api/entity.hpp"
#include "translation_unit.hpp"
#include "types.hpp"

namespace tora::clang {

/// Copies single declarations out of one translation unit.
class EntityReader {
 public:
  EntityReader(const TranslationUnit& unit, const Path& include)
      : m_unit(unit), m_prefix((include / "").generic_string()) {}

  api::Type type(CXType type) { return m_types.build(type); }
  api::Location location_of(CXCursor cursor);

  /// As an #include names it. Empty if the file is not libtorch's own.
  std::string header_of(const std::string& path) const;

  /// With its name, its place and its deprecation.
  api::Entity entity(CXCursor cursor, std::string scope, api::Entity::Kind kind);

  /// Also with its result and its parameters.
  api::Entity function(CXCursor cursor, std::string scope, api::Entity::Kind kind);

  /// The words of a declaration or a macro, without comments.
  std::vector<std::string> tokens_of(CXCursor cursor) const;

  /// What follows the `=` in a parameter's text, on one line.
  std::string default_text(CXCursor parameter) const;

 private:
  const TranslationUnit& m_unit;
  std::string m_prefix;
  std::unordered_map<CXFile, std::string> m_files;
  TypeBuilder m_types;
};

/// On one line, with no more spaces than a reader needs.
std::string text_of(std::span<const std::string> tokens);

}  // namespace tora::clang
