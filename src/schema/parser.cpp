#include "tora/schema/schema.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <initializer_list>

#include "tora/support/limits.hpp"
#include "tora/support/text.hpp"

namespace tora::schema {
namespace {

using Wrapper = Type::Wrapper;

/// Whether ATen has a C++ form for this combination of wrappers.
bool is_bindable(const Type& type) {
  if (type.alias && type.base != BaseType::Tensor) return false;
  const Type required = type.required();
  if (required.wrappers.empty()) return true;
  if (required.is_optional()) return false;
  const Type element = required.inner();
  if (!element.wrappers.empty()) {
    return !type.is_optional() && element.is_optional() && element.inner().is(BaseType::Tensor);
  }
  switch (element.base) {
    case BaseType::Bool: return type.list_size() != 0;
    case BaseType::Tensor:
    case BaseType::Scalar:
    case BaseType::Int:
    case BaseType::SymInt:
    case BaseType::Float:
    case BaseType::Dimname: return true;
    default: return false;
  }
}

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

/// The value that `text` stands for as a default of `type`, if it is one.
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

///   schema   = name ["." name] "(" [item {"," item}] ")" "->" (result | "(" [result {"," result}] ")")
///   item     = "*" | type name ["=" default]
///   result   = type [name]
///   type     = name ["(" sets ["!"] ["->" sets] ")"] {"?" | "[" [number] "]"}
class Parser {
 public:
  explicit Parser(std::string_view text) : m_text(text) {}

  Schema parse() {
    if (m_text.size() > limits::schema_size)
      fail(0, fmt::format("the schema is over the limit of {} bytes", limits::schema_size));
    Schema schema;
    schema.base = name("an operator name");
    if (schema.base == "aten" && accept("::")) schema.base = name("an operator name");
    if (accept(".")) schema.overload = name("an overload name");
    if (title_case(schema.base).empty() || is_digit(title_case(schema.base)[0]))
      fail(0, "an operator's name must start with a letter, after any underscores");
    expect("(");
    arguments(schema.arguments);
    expect("->");
    schema.parenthesized = accept("(");
    if (!schema.parenthesized) {
      result(schema.results);
    } else if (!accept(")")) {
      result(schema.results);
      while (accept(",")) result(schema.results);
      expect(")");
    }
    if (here() != m_text.size()) fail(here(), "unexpected text after the results");
    return schema;
  }

 private:
  [[noreturn]] static void fail(std::size_t offset, std::string message) {
    throw ParseFailure{offset + 1, std::move(message)};
  }

  /// The offset of the next token.
  std::size_t here() {
    while (m_offset < m_text.size() && is_space(m_text[m_offset])) ++m_offset;
    return m_offset;
  }

  bool accept(std::string_view token) {
    if (!m_text.substr(here()).starts_with(token)) return false;
    m_offset += token.size();
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) fail(here(), fmt::format("expected '{}'", token));
  }

  std::string_view word() {
    const std::size_t start = here();
    while (m_offset < m_text.size() && is_word(m_text[m_offset])) ++m_offset;
    return m_text.substr(start, m_offset - start);
  }

  std::string name(std::string_view what) {
    const std::size_t start = here();
    const std::string_view text = word();
    if (!is_identifier(text)) fail(start, fmt::format("expected {}", what));
    return std::string(text);
  }

  std::string alias_sets() {
    std::string sets = accept("*") ? "*" : name("an alias set");
    while (accept("|")) sets += "|" + name("an alias set");
    return sets;
  }

  unsigned list_size() {
    const std::size_t start = here();
    const std::string_view digits = word();
    const unsigned size = parse_integer<unsigned>(digits).value_or(0);
    if (!digits.empty() && (size == 0 || size > 64)) fail(start, "expected a list length from 1 to 64");
    expect("]");
    return size;
  }

  Type type() {
    const std::size_t start = here();
    const std::string base = name("a type");
    const std::optional<BaseType> known = base_type_named(base);
    if (!known) fail(start, fmt::format("unknown type '{}'", base));
    Type parsed{*known};
    if (accept("(")) {
      Alias alias{alias_sets(), accept("!")};
      if (accept("->")) alias.set_after = alias_sets();
      expect(")");
      parsed.alias = std::move(alias);
    }
    while (true) {
      if (accept("?")) {
        parsed.wrappers.push_back({Wrapper::Kind::Optional});
      } else if (accept("[")) {
        parsed.wrappers.push_back({Wrapper::Kind::List, list_size()});
      } else {
        break;
      }
    }
    if (!is_bindable(parsed)) fail(start, fmt::format("unknown type '{}'", to_string(parsed)));
    return parsed;
  }

  /// Up to the comma or parenthesis that is outside quotes and brackets.
  Default default_value(const Type& of) {
    const std::size_t start = here();
    char closer = '\0';
    for (; m_offset < m_text.size(); ++m_offset) {
      const char c = m_text[m_offset];
      if (closer != '\0') {
        if (c == '\\' && m_offset + 1 < m_text.size()) ++m_offset;
        if (c == closer) closer = '\0';
      } else if (c == ',' || c == ')') {
        break;
      } else if (c == '"' || c == '\'' || c == '[') {
        closer = c == '[' ? ']' : c;
      }
    }
    const std::string_view text = trim(m_text.substr(start, m_offset - start));
    std::optional<Value> value = parse_default(text, of);
    if (!value) fail(start, fmt::format("'{}' is not a default of type {}", one_line(text), to_string(of)));
    return {std::move(*value), std::string(text)};
  }

  template <class Item>
  static void add_unique(std::vector<Item>& items, Item item, std::size_t offset) {
    if (!item.name.empty() && std::ranges::find(items, item.name, &Item::name) != items.end()) {
      fail(offset, fmt::format("the name '{}' is used twice", item.name));
    }
    items.push_back(std::move(item));
  }

  void arguments(std::vector<Argument>& parsed) {
    if (accept(")")) return;
    parsed.reserve(static_cast<std::size_t>(std::ranges::count(m_text, ',')) + 1);
    bool keyword_only = false;
    for (bool more = true; more; more = accept(",")) {
      if (!keyword_only && accept("*")) {
        keyword_only = true;
        expect(",");
      }
      const std::size_t start = here();
      Argument argument{.type = type(), .name = name("an argument name"), .keyword_only = keyword_only};
      if (accept("=")) argument.default_value = default_value(argument.type);
      add_unique(parsed, std::move(argument), start);
    }
    expect(")");
  }

  void result(std::vector<Result>& parsed) {
    const std::size_t start = here();
    Result item{type()};
    if (here() < m_text.size() && is_word(m_text[m_offset])) item.name = name("a result name");
    add_unique(parsed, std::move(item), start);
  }

  std::string_view m_text;
  std::size_t m_offset = 0;
};

}  // namespace

std::variant<Schema, ParseFailure> parse_schema(std::string_view text) {
  try {
    return Parser(text).parse();
  } catch (const ParseFailure& failure) {
    return failure;
  }
}

}  // namespace tora::schema
