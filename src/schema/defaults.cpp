#include "defaults.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <initializer_list>

#include "tora/support/text.hpp"

namespace tora::schema {
namespace {

std::optional<Value> parse_real(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  char* stop = nullptr;
  const double value = std::strtod(terminated.c_str(), &stop);
  return *stop == '\0' && std::isfinite(value) ? std::optional<Value>(value) : std::nullopt;
}

std::optional<Value> parse_truth(std::string_view text) {
  return text == "True" || text == "False" ? std::optional<Value>(text == "True") : std::nullopt;
}

std::optional<Value> parse_string(std::string_view text) {
  if (text.size() < 2 || (text[0] != '"' && text[0] != '\'') || text.back() != text[0]) return std::nullopt;
  constexpr std::string_view escapes = "abfnrtv\\'\"";
  constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\'\"";
  std::string value;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    if (text[i] == text[0] || is_control(text[i])) return std::nullopt;
    if (text[i] != '\\') {
      value += text[i];
    } else if (const std::size_t escape = escapes.find(text[++i]);
               escape != std::string_view::npos && i + 1 < text.size()) {
      value += meanings[escape];
    } else {
      return std::nullopt;
    }
  }
  return value;
}

std::optional<Value> parse_list(std::string_view text, const Type& type) {
  const bool integral = type.base == BaseType::Int || type.base == BaseType::SymInt;
  if (const auto single = parse_integer<std::int64_t>(text); single && integral && type.list_size() != 0) {
    return std::vector<std::int64_t>(type.list_size(), *single);
  }
  if (!text.starts_with('[') || !text.ends_with(']') || type.base == BaseType::Bool) return std::nullopt;
  const std::string_view inside = trim(text.substr(1, text.size() - 2));
  std::vector<std::int64_t> values;
  if (inside.empty()) return values;
  for (const std::string_view item : split(inside, ",")) {
    const auto value = parse_integer<std::int64_t>(trim(item));
    if (!value || !integral) return std::nullopt;
    values.push_back(*value);
  }
  return values;
}

std::optional<Value> one_of(std::string_view text, std::initializer_list<std::string_view> names) {
  if (std::ranges::find(names, text) == names.end()) return std::nullopt;
  return Constant{std::string(text)};
}

}  // namespace

std::optional<Value> parse_default(std::string_view text, const Type& type) {
  if (text == "None") return type.is_optional() ? std::optional<Value>(std::in_place) : std::nullopt;
  if (type.is_list()) return parse_list(text, type);
  switch (type.base) {
    case BaseType::Int:
    case BaseType::SymInt:
    case BaseType::DeviceIndex:
      if (text == "Mean") return std::int64_t{1};  // A loss's reduction: none, mean, sum.
      return parse_integer<std::int64_t>(text);
    case BaseType::Scalar:
      if (const auto integer = parse_integer<std::int64_t>(text)) return *integer;
      return parse_truth(text) ? parse_truth(text) : parse_real(text);
    case BaseType::Float: return parse_real(text);
    case BaseType::Bool:
    case BaseType::SymBool: return parse_truth(text);
    case BaseType::Str: return parse_string(text);
    case BaseType::ScalarType: return one_of(text, {"bool", "short", "int", "long", "half", "float", "double"});
    case BaseType::Layout: return one_of(text, {"strided"});
    case BaseType::MemoryFormat: return one_of(text, {"contiguous_format", "preserve_format", "channels_last"});
    default: return std::nullopt;
  }
}

}  // namespace tora::schema
