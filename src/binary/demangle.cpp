#include <llvm/Demangle/Demangle.h>

#include <cstdlib>
#include <memory>

#include "tora/binary/symbols.hpp"
#include "tora/support/text.hpp"

namespace tora::binary {
namespace {

std::string owned(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
  return text != nullptr ? text : "";
}

/// Without what only a library's ABI sees: inline namespaces and tags.
std::string plain(std::string text) {
  for (const char* mark : {"__cxx11::", "__1::", "[abi:cxx11]"}) text = replace_all(text, mark, "");
  return text;
}

int depth_step(char c) { return static_cast<int>(c == '<' || c == '(') - static_cast<int>(c == '>' || c == ')'); }

std::string without_arguments(std::string_view name) {
  std::string kept;
  int depth = 0;
  for (const char c : name) {
    if (depth == 0 && depth_step(c) == 0) kept += c;
    depth += depth_step(c);
  }
  return kept;
}

/// The items of `(a, b<c, d>)`.
std::vector<std::string> items_of(std::string_view list) {
  std::vector<std::string> items;
  int depth = 0;
  for (const char c : without_suffix(without_prefix(list, "("), ")")) {
    depth += depth_step(c);
    if (items.empty() || (c == ',' && depth == 0)) items.emplace_back();
    if (c != ',' || depth != 0) items.back() += c;
  }
  return items;
}

}  // namespace

Demangled demangle(const std::string& symbol) {
  // LLVM's demangler recurses without a limit. Real names have under 3,000 characters.
  constexpr std::size_t longest = 8192;
  llvm::ItaniumPartialDemangler parser;
  if (!symbol.starts_with("_Z") || symbol.size() > longest || parser.partialDemangle(symbol.c_str()))
    return {.text = symbol, .leaf = symbol};
  Demangled result{.text = owned(parser.finishDemangle(nullptr, nullptr)), .is_companion = parser.isSpecialName()};
  if (parser.isFunction()) {
    result.scope = without_arguments(plain(owned(parser.getFunctionDeclContextName(nullptr, nullptr))));
    result.leaf = plain(owned(parser.getFunctionBaseName(nullptr, nullptr)));
    result.parameters = items_of(plain(owned(parser.getFunctionParameters(nullptr, nullptr))));
    result.on_const = result.text.ends_with(" const") || contains(result.text, ") const &");
    return result;
  }
  // "vtable for X", "non-virtual thunk to X::f()"
  const std::string words = without_arguments(plain(result.text));
  const std::string_view name = split(split(without_suffix(words, " const"), " for ").back(), " to ").back();
  result.leaf = split(name, "::").back();
  result.scope = without_suffix(without_suffix(name, result.leaf), "::");
  return result;
}

}  // namespace tora::binary
