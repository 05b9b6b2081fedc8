#include "tora/schema/name_pattern.hpp"

#include <re2/re2.h>

#include "tora/schema/schema.hpp"

namespace tora::schema {

NamePattern::NamePattern(const std::string& text) : m_regex(std::make_shared<const RE2>(text, RE2::Quiet)) {}

const std::string& NamePattern::text() const { return m_regex->pattern(); }
const std::string& NamePattern::fault() const { return m_regex->error(); }

bool NamePattern::matches(std::string_view name) const {
  const auto finds = [&](std::string_view text) { return RE2::PartialMatch({text.data(), text.size()}, *m_regex); };
  return finds(name) || finds(base_name(name));
}

}  // namespace tora::schema
