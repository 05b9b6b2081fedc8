#include "tora/api/type.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "tora/support/limits.hpp"
#include "tora/support/text.hpp"

namespace tora::api {
namespace {

using Kind = Type::Kind;

enum class Namespaces : std::uint8_t { Shown, Hidden };

/// C++ spells a type from the inside out: `declarator` is what the types around this one have added so far.
std::string spell(const Type& type, Namespaces namespaces, std::string declarator = "") {
  const auto list = [&](std::span<const Type> types) {
    return join(types, ", ", [&](const Type& item) { return spell(item, namespaces); });
  };
  if (type.reference != Type::Reference::None)
    declarator.insert(0, type.reference == Type::Reference::Lvalue ? "&" : "&&");
  if (type.kind == Kind::Named || type.kind == Kind::Dependent) {
    std::string text = type.is_const ? "const " : "";
    if (type.is_volatile) text += "volatile ";
    text += namespaces == Namespaces::Shown ? std::string_view(type.name) : type.short_name();
    if (!type.arguments.empty()) text += "<" + list(type.arguments) + ">";
    return text += declarator;
  }
  if (type.kind == Kind::Pointer) {
    declarator =
        std::string("*") + (type.is_const ? " const" : "") + (type.is_volatile ? " volatile" : "") + declarator;
  } else {
    if (declarator.starts_with('*') || declarator.starts_with('&')) declarator = "(" + declarator + ")";
    declarator +=
        type.kind == Kind::Array ? "[" + type.name + "]" : "(" + list(std::span(type.arguments).subspan(1)) + ")";
  }
  return spell(type.arguments.front(), namespaces, std::move(declarator));
}

/// The first snapshots and demangled symbols have these as C++ spells them.
std::string_view by_width(std::string_view name) {
  constexpr auto widths =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"signed char", "int8_t"},
                                                                    {"short", "int16_t"},
                                                                    {"int", "int32_t"},
                                                                    {"long", "int64_t"},
                                                                    {"long long", "int64_t"},
                                                                    {"unsigned long long", "uint64_t"},
                                                                    {"unsigned char", "uint8_t"},
                                                                    {"unsigned short", "uint16_t"},
                                                                    {"unsigned int", "uint32_t"},
                                                                    {"unsigned long", "uint64_t"}});
  for (const auto& [spelled, width] : widths) {
    if (spelled == name) return width;
  }
  // A number among a template's arguments, as in `array<bool, 3ul>`.
  if (!name.empty() && is_digit(name.front())) return name.substr(0, name.find_first_of("ul"));
  return name == "true" ? "1" : name == "false" ? "0" : name;
}

///   type       = qualifiers name ["<" types ">"] ["const"] declarator
///   declarator = {"*" qualifiers | "&" | "&&"} ["(" declarator ")"] {"(" [types] ")" | "[" [number] "]"}
class SpellingReader {
 public:
  explicit SpellingReader(std::string_view text) : m_rest(text) {}

  std::optional<Type> whole() {
    Type result = type();
    return m_failed || !trim(m_rest).empty() ? std::nullopt : std::optional(std::move(result));
  }

 private:
  bool accept(std::string_view token) {
    m_rest = trim(m_rest);
    const bool cuts_a_word = m_rest.size() > token.size() && is_word(token.back()) && is_word(m_rest[token.size()]);
    if (m_failed || !m_rest.starts_with(token) || cuts_a_word) return false;
    m_rest.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) { m_failed = !accept(token); }

  /// Counts each node, which bounds the depth too.
  bool has_room() {
    m_failed = m_failed || ++m_nodes > 4 * limits::nesting;
    return !m_failed;
  }

  std::string_view up_to(std::string_view stops) {
    const std::string_view text = m_rest.substr(0, m_rest.find_first_of(stops));
    m_rest.remove_prefix(text.size());
    return trim(text);
  }

  std::vector<Type> types(std::string_view closer) {
    std::vector<Type> all;
    if (accept(closer)) return all;
    for (bool more = true; more; more = accept(",")) all.push_back(type());
    expect(closer);
    return all;
  }

  Type type() {
    if (!has_room()) return {};
    const bool is_const = accept("const");
    const bool is_volatile = accept("volatile");
    const std::string_view name = up_to("<>,&*()[]");
    Type named{std::string(by_width(without_suffix(name, " const")))};
    m_failed = m_failed || named.name.empty();
    // A mangled name abbreviates these.
    if (named.name == "std::string" || named.name == "std::ostream" || named.name == "std::istream")
      named = {replace_all(named.name, "::", "::basic_"), {{"char"}}};
    if (accept("<")) named = instance_of(std::move(named.name), types(">"));
    named.is_const = is_const || name.ends_with(" const") || accept("const");
    named.is_volatile = is_volatile;
    return declarator(std::move(named));
  }

  Type declarator(Type inner) {
    while (accept("*") && has_room()) {
      inner = derived_from(std::move(inner), Kind::Pointer);
      inner.is_const = accept("const");
      inner.is_volatile = accept("volatile");
    }
    if (accept("&")) inner.reference = accept("&") ? Type::Reference::Rvalue : Type::Reference::Lvalue;
    if (!m_rest.starts_with("(*") && !m_rest.starts_with("(&")) return suffixes(std::move(inner));
    // What stands in the parentheses applies last.
    expect("(");
    SpellingReader nested(up_to("()"));
    expect(")");
    Type outer = nested.declarator(suffixes(std::move(inner)));
    m_failed = m_failed || nested.m_failed || !nested.m_rest.empty();
    return outer;
  }

  Type suffixes(Type inner) {
    if (accept("(")) {
      Type function = derived_from(std::move(inner), Kind::Function);
      for (Type& parameter : types(")")) function.arguments.push_back(std::move(parameter));
      return function;
    }
    if (!accept("[") || !has_room()) return inner;
    const std::string_view length = up_to("]");
    expect("]");
    Type array = derived_from(suffixes(std::move(inner)), Kind::Array);
    array.name = length;
    return array;
  }

  std::string_view m_rest;
  std::size_t m_nodes = 0;
  bool m_failed = false;
};

/// The standard's name for an iterator, which libstdc++ and libc++ each have a class of their own for.
std::optional<Type> standard_iterator(std::string_view name, const std::vector<Type>& arguments) {
  const auto member_of = [](std::string container, Type element, const char* member) {
    element.is_const = false;
    return Type{to_string(Type{std::move(container), {std::move(element)}}) + "::" + member};
  };
  if (arguments.empty() || arguments[0].is_dependent()) return std::nullopt;
  const Type& first = arguments[0];
  if ((name == "__gnu_cxx::__normal_iterator" || name == "std::__wrap_iter") && first.kind == Kind::Pointer)
    return member_of("std::vector", first.arguments[0], first.arguments[0].is_const ? "const_iterator" : "iterator");
  if (name == "std::_List_iterator" || name == "std::__list_iterator") return member_of("std::list", first, "iterator");
  if (name == "std::_List_const_iterator" || name == "std::__list_const_iterator")
    return member_of("std::list", first, "const_iterator");
  return std::nullopt;
}

}  // namespace

std::string_view Type::short_name() const {
  for (const std::string_view space : {"at::", "c10::", "std::", "torch::headeronly::"}) {
    if (name.starts_with(space)) return std::string_view(name).substr(space.size());
  }
  return name;
}

bool Type::is_dependent() const {
  return kind == Kind::Dependent || (kind == Kind::Array && name == "...") ||
         std::ranges::any_of(arguments, &Type::is_dependent);
}

Type instance_of(std::string name, std::vector<Type> arguments) {
  constexpr auto implied = std::to_array<std::string_view>({"std::allocator", "std::char_traits", "std::default_delete",
                                                            "std::hash", "std::equal_to", "std::less",
                                                            "c10::detail::intrusive_target_default_null_type"});
  while (arguments.size() > 1 && std::ranges::count(implied, arguments.back().name) != 0) arguments.pop_back();
  if (std::optional<Type> iterator = standard_iterator(name, arguments)) return std::move(*iterator);
  if (name == "std::__exception_ptr::exception_ptr") return {"std::exception_ptr"};
  if (name.ends_with("::basic_string_view") && arguments.size() == 1 && arguments[0].name == "char")
    return {replace_all(name, "basic_", "")};
  return {std::move(name), std::move(arguments)};
}

Type derived_from(Type inner, Type::Kind kind) {
  Type outer{.kind = kind};
  outer.arguments.push_back(std::move(inner));
  return outer;
}

std::string to_string(const Type& type) { return spell(type, Namespaces::Shown); }

std::string to_short_string(const Type& type) { return spell(type, Namespaces::Hidden); }

Type read_type(std::string_view spelling) {
  return SpellingReader(spelling).whole().value_or(Type{std::string(spelling)});
}

bool equivalent(const Type& a, const Type& b) {
  return a.kind == b.kind && a.is_const == b.is_const && a.is_volatile == b.is_volatile && a.reference == b.reference &&
         a.short_name() == b.short_name() && std::ranges::equal(a.arguments, b.arguments, equivalent);
}

}  // namespace tora::api
