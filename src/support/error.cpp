#include "tora/support/error.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora {

namespace {

/// `text` without the user names and passwords of its URLs. A message may quote any argument as it was typed.
std::string without_passwords(std::string text) {
  static const RE2 password(R"(://[^/\s':]*:[^/\s']*@)", RE2::Latin1);
  RE2::GlobalReplace(&text, password, "://");
  return text;
}

}  // namespace

Error::Error(Kind kind, Place place, const std::string& message, std::string remedy)
    : std::runtime_error(without_passwords(message)),
      m_kind(kind),
      m_place(std::move(place)),
      m_remedy(std::move(remedy)) {
  m_place.file = without_passwords(std::move(m_place.file));
}

std::string Error::render() const {
  std::string where = m_place.file.empty() ? "tora" : m_place.file;
  if (m_place.line != 0) where += fmt::format(":{}", m_place.line);
  if (m_place.column != 0) where += fmt::format(":{}", m_place.column);
  const std::string head = one_line(fmt::format("{}: error: {}", where, what())) + "\n";

  constexpr std::size_t widest_excerpt = 400;
  if (m_place.excerpt.empty() || m_place.column == 0 || m_place.excerpt.size() > widest_excerpt) {
    return m_remedy.empty() ? head : fmt::format("{}  {}\n", head, one_line(m_remedy));
  }
  return fmt::format("{}{:>5} | {}\n      | {}^ {}\n", head, m_place.line, one_line(m_place.excerpt),
                     std::string(m_place.column - 1, ' '), one_line(m_remedy));
}

Error input_error(Place place, const std::string& message, std::string remedy) {
  return {Error::Kind::Input, std::move(place), message, std::move(remedy)};
}

Error environment_error(Place place, const std::string& message, std::string remedy) {
  return {Error::Kind::Environment, std::move(place), message, std::move(remedy)};
}

}  // namespace tora
