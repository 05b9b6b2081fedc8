#include "tora/api/type.hpp"

#include <algorithm>
#include <optional>

#include "tora/support/limits.hpp"
#include "tora/support/text.hpp"

namespace tora::api {
namespace {

std::string portable_name(std::string_view name) {
  if (name == "long" || name == "long long") return "int64_t";
  if (name == "signed char") return "int8_t";
  return replace_all(replace_all(name, "std::__cxx11::", "std::"), "std::__1::", "std::");
}

std::optional<CppType> read_type(std::string_view& rest, std::size_t depth) {
  const auto accept = [&](std::string_view token) {
    rest = trim(rest);
    if (!rest.starts_with(token)) return false;
    rest.remove_prefix(token.size());
    return true;
  };
  CppType type;
  type.is_const = accept("const ");
  const std::string_view name = rest.substr(0, rest.find_first_of("<>,&"));
  const auto in_name = [](char c) { return is_word(c) || c == ':' || c == ' '; };
  if (depth > limits::nesting || trim(name).empty() || !std::ranges::all_of(name, in_name)) return std::nullopt;
  rest.remove_prefix(name.size());
  type.name = portable_name(trim(name));

  if (accept("<")) {
    for (bool more = true; more; more = accept(",")) {
      std::optional<CppType> argument = read_type(rest, depth + 1);
      if (!argument) return std::nullopt;
      if (argument->name != "std::allocator" && argument->name != "std::char_traits")
        type.arguments.push_back(std::move(*argument));
    }
    if (!accept(">")) return std::nullopt;
  }
  if (type.short_name() == "basic_string_view" && type.arguments.size() == 1 && type.arguments[0].name == "char") {
    type.name = replace_all(type.name, "basic_", "");
    type.arguments.clear();
  }
  if (accept("&&")) {
    type.reference = CppType::Reference::Rvalue;
  } else if (accept("&")) {
    type.reference = CppType::Reference::Lvalue;
  }
  return type;
}

void spell(const CppType& type, bool qualified, std::string& text) {
  if (type.is_const) text += "const ";
  text += qualified ? std::string_view(type.name) : type.short_name();
  for (const CppType& argument : type.arguments) {
    text += &argument == type.arguments.data() ? "<" : ", ";
    spell(argument, qualified, text);
  }
  if (!type.arguments.empty()) text += '>';
  if (type.reference != CppType::Reference::None) text += type.reference == CppType::Reference::Lvalue ? "&" : "&&";
}

}  // namespace

std::string_view CppType::short_name() const {
  for (const std::string_view space : {"at::", "c10::", "std::", "torch::headeronly::"}) {
    if (name.starts_with(space)) return std::string_view(name).substr(space.size());
  }
  return name;
}

CppType parse_cpp_type(std::string_view spelling) {
  std::string_view rest = spelling;
  std::optional<CppType> type = read_type(rest, 0);
  return type && trim(rest).empty() ? std::move(*type) : CppType{std::string(spelling)};
}

std::string to_string(const CppType& type) {
  std::string text;
  spell(type, true, text);
  return text;
}

std::string to_short_string(const CppType& type) {
  std::string text;
  spell(type, false, text);
  return text;
}

bool equivalent(const CppType& a, const CppType& b) {
  return a.is_const == b.is_const && a.reference == b.reference && a.short_name() == b.short_name() &&
         std::ranges::equal(a.arguments, b.arguments, equivalent);
}

}  // namespace tora::api
