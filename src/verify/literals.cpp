#include "tora/verify/literals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "tora/support/text.hpp"

namespace tora::verify {
namespace {

std::string constant_expression(const schema::Constant& constant, schema::BaseType type) {
  if (type == schema::BaseType::MemoryFormat)
    return "at::MemoryFormat::" + title_case(without_suffix(constant.name, "_format"), "");
  return "at::k" + title_case(constant.name, "");
}

std::string integer_expression(std::int64_t value) {
  return value == std::numeric_limits<std::int64_t>::min() ? "INT64_MIN" : std::to_string(value);
}

/// One spelling for each value: no namespaces, no spaces, and numbers as printed.
std::string normal_default(const api::Parameter& parameter) {
  if (parameter.default_text.starts_with('"')) return parameter.default_text;
  std::string text = replace_all(parameter.default_text, " ", "");
  if (text.starts_with("c10::SymInt(") && text.ends_with(')')) text = text.substr(12, text.size() - 13);
  text = std::string(split(text, "::").back());
  if (text == "nullopt") return "{}";
  if (text == "Mean") return "1";
  // ATen writes a list of equal numbers as one number.
  const std::vector<std::string_view> items = split(without_suffix(without_prefix(text, "{"), "}"), ",");
  if (std::ranges::all_of(items, [&](std::string_view item) { return item == items[0]; })) {
    const std::string first(items[0]);
    char* end = nullptr;
    const double number = std::strtod(first.c_str(), &end);
    if (!first.empty() && *end == '\0')
      return first.find_first_of(".eE") == std::string::npos ? first : fmt::format("{}", number);
  }
  return text;
}

}  // namespace

std::string cpp_expression(const schema::Default& value, const schema::Type& type) {
  if (const auto* truth = std::get_if<bool>(&value.value)) return *truth ? "true" : "false";
  if (const auto* integer = std::get_if<std::int64_t>(&value.value)) return integer_expression(*integer);
  if (const auto* text = std::get_if<std::string>(&value.value)) return cpp_string(*text);
  if (const auto* constant = std::get_if<schema::Constant>(&value.value))
    return constant_expression(*constant, type.base);
  if (const auto* list = std::get_if<std::vector<std::int64_t>>(&value.value))
    return "{" + join(*list, ", ", integer_expression) + "}";
  if (const auto* real = std::get_if<double>(&value.value)) {
    const std::string digits = fmt::format("{}", *real);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
  }
  return "{}";
}

bool same_default(const api::Parameter& a, const api::Parameter& b) {
  return a.default_text == b.default_text || normal_default(a) == normal_default(b);
}

std::string cpp_string(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    // Octal escapes end after three digits, and keep the file ASCII. An escaped '?' cannot start a trigraph.
    if (c == '\n' || c == '\t') {
      literal += c == '\n' ? "\\n" : "\\t";
    } else if (is_control(c) || static_cast<unsigned char>(c) >= 0x80) {
      literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    } else {
      if (c == '"' || c == '\\' || (c == '?' && literal.back() == '?')) literal += '\\';
      literal += c;
    }
  }
  return literal + '"';
}

}  // namespace tora::verify
