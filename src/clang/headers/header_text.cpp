#include "header_text.hpp"

#include <algorithm>
#include <utility>

#include "tora/support/text.hpp"

namespace tora::clang {

HeaderText::HeaderText(std::string text) : m_text(std::move(text)) {
  std::vector<std::size_t> open;  // For each #if, its line if it deprecates, else 0.
  std::size_t number = 0;
  for (const std::string_view line : split(m_text, "\n")) {
    ++number;
    if (!trim(line).starts_with('#')) continue;
    const std::vector<std::string_view> words = words_in(line);
    if (words.empty()) continue;
    if (words[0] == "undef" && words.size() > 1) m_last_undef[std::string(words[1])] = number;
    if (words[0].starts_with("if")) {
      const bool deprecates = contains(line, "!defined(C10_NODEPRECATED)") || contains(line, "ifndef C10_NODEPRECATED");
      open.push_back(deprecates ? number : 0);
    } else if ((words[0] == "endif" || words[0].starts_with("el")) && !open.empty()) {
      if (open.back() != 0) m_deprecated.emplace_back(std::exchange(open.back(), 0), number);
      if (words[0] == "endif") open.pop_back();
    }
  }
}

bool HeaderText::undefines(const std::string& macro, std::size_t line) const {
  const auto found = m_last_undef.find(macro);
  return found != m_last_undef.end() && found->second > line;
}

bool HeaderText::is_deprecated(std::size_t line) const {
  return std::ranges::any_of(m_deprecated,
                             [&](const auto& range) { return range.first < line && line < range.second; });
}

bool HeaderText::has_body_after(std::size_t offset) const {
  const std::size_t next = m_text.find_first_of(";{", offset);
  return next != std::string::npos && m_text[next] == '{';
}

}  // namespace tora::clang
