#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace re2 {
class RE2;
}  // namespace re2

namespace tora::schema {

/// A user's regular expression for names, in RE2's syntax.
class NamePattern {
 public:
  explicit NamePattern(const std::string& text);

  const std::string& text() const;
  const std::string& fault() const;  ///< Empty if it is a regular expression.

  /// Whether it matches a part of the name, or of the name without its overload.
  bool matches(std::string_view name) const;

 private:
  std::shared_ptr<const re2::RE2> m_regex;
};

}  // namespace tora::schema
