#include "tora/schema/schema.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <initializer_list>
#include <utility>

#include "tora/schema/names.hpp"
#include "tora/support/limits.hpp"
#include "tora/support/text.hpp"

namespace tora::schema {
namespace {

using Wrapper = Type::Wrapper;

/// The length of the first value in `text`: up to a comma or a parenthesis that is outside quotes and brackets.
std::size_t value_length(std::string_view text) {
  char quote = '\0';
  std::size_t depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quote != '\0') {
      if (c == '\\') ++i;
      if (c == quote) quote = '\0';
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '[' || (c == ']' && depth > 0)) {
      depth = c == '[' ? depth + 1 : depth - 1;
    } else if (depth == 0 && (c == ',' || c == ')')) {
      return i;
    }
  }
  return text.size();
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

std::optional<Value> parse_default(std::string_view text, const Type& type);

/// One value without brackets fills a list of fixed length.
std::optional<Value> parse_list(std::string_view text, const Type& element, unsigned size) {
  std::vector<std::string_view> texts(size, text);
  if (text.starts_with('[') && text.ends_with(']')) {
    texts.clear();
    std::string_view rest = trim(text.substr(1, text.size() - 2));
    for (bool more = !rest.empty(); more;) {
      const std::size_t length = value_length(rest);
      texts.push_back(trim(rest.substr(0, length)));
      more = length < rest.size();
      if (more && rest[length] != ',') return std::nullopt;
      rest.remove_prefix(more ? length + 1 : length);
    }
  } else if (size == 0 || element.is_list()) {
    return std::nullopt;
  }
  Items list;
  for (const std::string_view item : texts) {
    std::optional<Value> value = parse_default(item, element);
    if (!value) return std::nullopt;
    list.items.push_back({std::move(*value), std::string(item)});
  }
  if (!list.items.empty() && !element.is(BaseType::Int) && !element.is(BaseType::SymInt)) return list;
  std::vector<std::int64_t> integers;
  integers.reserve(list.items.size());
  for (const Default& item : list.items) integers.push_back(std::get<std::int64_t>(item.value));
  return integers;
}

std::optional<Value> one_of(std::string_view text, std::initializer_list<std::string_view> names) {
  if (std::ranges::find(names, text) == names.end()) return std::nullopt;
  return Constant{std::string(text)};
}

/// The value that `text` stands for as a default of `type`, if it is one.
std::optional<Value> parse_default(std::string_view text, const Type& type) {
  if (text == "None") return type.is_optional() ? std::optional<Value>(std::in_place) : std::nullopt;
  if (type.is_optional()) return parse_default(text, type.inner());
  if (type.is_list()) return parse_list(text, type.inner(), type.wrappers.back().size);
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
    case BaseType::DimVector: return parse_list(text, {BaseType::Int}, 0);
    case BaseType::ScalarType: return one_of(text, {"bool", "short", "int", "long", "half", "float", "double"});
    case BaseType::Layout: return one_of(text, {"strided"});
    case BaseType::MemoryFormat: return one_of(text, {"contiguous_format", "preserve_format", "channels_last"});
    default: return std::nullopt;
  }
}

/// Whether a type of the dispatcher can start with this word. `t` and `tVal` are its variables.
bool starts_a_dispatched_type(std::string_view word) {
  constexpr std::string_view others =
      "Any AnyClassType AnyEnumType AnyListType AnyTupleType Await Capsule Dict Future None NoneType PyObject RRef "
      "SymFloat Tuple Union __torch__ complex int64_t number";
  return base_type_named(word) || is_among(word, others) || (word.starts_with('t') && word.size() <= 4);
}

///   schema   = [name "::"] name ["." name] "(" [item {"," item}] ")" "->" (result | "(" [result {"," result}] ")")
///   item     = "*" | type name ["=" default]
///   result   = type [name]
///   type     = name {"." name} ["(" sets ["!"] ["->" sets] ")"] {"?" | "[" [number] "]"}
/// The dispatcher also has `...` for an item or a result, and types of any shape.
class Parser {
 public:
  explicit Parser(std::string_view text) : m_text(text) {}

  Schema parse() {
    if (m_text.size() > limits::schema_size)
      fail(0, fmt::format("the schema is over the limit of {} bytes", limits::schema_size));
    Schema schema;
    schema.base = name("an operator name");
    if (accept("::")) schema.space = std::exchange(schema.base, name("an operator name"));
    m_is_dispatched = !schema.space.empty();
    if (schema.space == "aten") schema.space.clear();
    m_is_lax = !schema.space.empty() && is_pytorchs_namespace(schema.space);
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
    if (!m_is_dispatched) return torchgen_type();
    const std::size_t start = here();
    try {
      Type usual = torchgen_type();
      if (!m_text.substr(here()).starts_with('(')) return usual;
    } catch (const ParseFailure&) {  // NOLINT(bugprone-empty-catch): it may be one of the dispatcher's
    }
    m_offset = start;
    std::string spelling = accept("...") ? "..." : dispatched_type(0);
    Type other{.base = BaseType::Other, .spelling = std::string(without_suffix(spelling, "?"))};
    if (spelling.ends_with('?')) other.wrappers.push_back({Wrapper::Kind::Optional});
    return other;
  }

  /// Its text, with the usual spaces.
  std::string dispatched_type(std::size_t depth) {
    const std::size_t start = here();
    if (depth > limits::nesting) fail(start, fmt::format("a type nests over the limit of {} levels", limits::nesting));
    std::string text(word());
    if (!text.empty() && !starts_a_dispatched_type(text)) fail(start, fmt::format("unknown type '{}'", text));
    while (!text.empty() && accept(".")) text += "." + name("a class name");
    if (is_among(text, "Await Dict Future RRef Tuple Union") || text.empty()) {
      if (!accept("(")) fail(here(), text.empty() ? "expected a type" : "expected '('");
      text += "(" + dispatched_type(depth + 1);
      while (accept(",")) text += ", " + dispatched_type(depth + 1);
      expect(")");
      text += ")";
    }
    while (true) {
      if (accept("?")) {
        text += "?";
      } else if (accept("[")) {
        const unsigned size = list_size();
        text += size == 0 ? "[]" : fmt::format("[{}]", size);
      } else if (accept("(")) {
        text += to_string(alias());
      } else {
        return text;
      }
    }
  }

  /// After its parenthesis.
  Alias alias() {
    Alias mark{alias_sets(), accept("!")};
    if (accept("->")) mark.set_after = alias_sets();
    expect(")");
    return mark;
  }

  Type torchgen_type() {
    const std::size_t start = here();
    std::string base = name("a type");
    while (accept(".")) base += "." + name("a class name");
    const bool is_class = base.starts_with("__torch__.torch.classes.");
    const std::optional<BaseType> known = is_class ? BaseType::Class : base_type_named(base);
    if (!known) fail(start, fmt::format("unknown type '{}'", base));
    Type parsed{.base = *known, .spelling = is_class ? base : ""};
    if (accept("(")) parsed.alias = alias();
    while (true) {
      if (accept("?")) {
        parsed.wrappers.push_back({Wrapper::Kind::Optional});
      } else if (accept("[")) {
        parsed.wrappers.push_back({Wrapper::Kind::List, list_size()});
      } else {
        break;
      }
    }
    if (parsed.wrappers.size() > limits::nesting)
      fail(start, fmt::format("a type nests over the limit of {} levels", limits::nesting));
    if (parsed.alias && parsed.base != BaseType::Tensor)
      fail(start, fmt::format("unknown type '{}'", to_string(parsed)));
    return parsed;
  }

  Default default_value(const Type& of) {
    const std::size_t start = here();
    m_offset += value_length(m_text.substr(start));
    const std::string_view text = trim(m_text.substr(start, m_offset - start));
    std::optional<Value> value = parse_default(text, of);
    // The dispatcher hardly checks a default. No code is made from these.
    if (!value && !text.empty() && (m_is_lax || of.base == BaseType::Other)) value = Constant{std::string(text)};
    if (!value) fail(start, fmt::format("'{}' is not a default of type {}", one_line(text), to_string(of)));
    return {std::move(*value), std::string(text)};
  }

  template <class Item>
  void add_unique(std::vector<Item>& items, Item item, std::size_t offset) const {
    if (!m_is_lax && !item.name.empty() && std::ranges::find(items, item.name, &Item::name) != items.end()) {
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
      Argument argument{.type = type(), .keyword_only = keyword_only};
      if (argument.type.spelling != "...") argument.name = name("an argument name");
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
  bool m_is_dispatched = false;  ///< Whether it names a namespace, as only the dispatcher's schemas do.
  bool m_is_lax = false;         ///< PyTorch itself registers schemas with wrong defaults, and with a name used twice.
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
