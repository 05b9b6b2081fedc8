#include <fmt/core.h>

#include <algorithm>

#include "tora/support/text.hpp"
#include "tora/support/yaml.hpp"

namespace tora::yaml {

std::string quoted(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') result += '\\';
    result += is_control(c) ? fmt::format("\\u{:04x}", static_cast<int>(c)) : std::string(1, c);
  }
  return result + '"';
}

std::string scalar(std::string_view text) {
  const auto is_safe = [](char c) { return is_word(c) || contains(" .:-+*/^=<>()';", {&c, 1}); };
  const Node as_plain{.plain = true, .text = std::string(text)};
  const bool plain = !text.empty() && (is_letter(text[0]) || text[0] == '_') && std::ranges::all_of(text, is_safe) &&
                     !contains(text, ": ") && !text.ends_with(':') && !text.ends_with(' ') &&
                     !as_plain.as_bool().has_value() && lower(text) != "null";
  return plain ? std::string(text) : quoted(text);
}

}  // namespace tora::yaml
