#include <llvm/Config/llvm-config.h>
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

/// In the words that the Itanium demangler has for the same.
std::string microsoft_text(const std::string& symbol, int leaves_out) {
  const auto flags = static_cast<llvm::MSDemangleFlags>(leaves_out | llvm::MSDF_NoAccessSpecifier |
                                                        llvm::MSDF_NoCallingConvention | llvm::MSDF_NoMemberType);
#if LLVM_VERSION_MAJOR >= 17
  std::string text = owned(llvm::microsoftDemangle(symbol, nullptr, nullptr, flags));
#else
  std::string text = owned(llvm::microsoftDemangle(symbol.c_str(), nullptr, nullptr, nullptr, nullptr, flags));
#endif
  std::string kept;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    for (const char* word : {"class ", "struct ", "union ", "enum ", "__cdecl "}) {
      if (kept.empty() || !is_word(kept.back())) rest = without_prefix(rest, word);
    }
    if (rest.empty()) break;
    if (!rest.starts_with(" &") && !rest.starts_with(" *")) kept += rest.front();
  }
  return replace_all(replace_all(kept, "__int64", "long long"), "(void)", "()");
}

Demangled demangle_microsoft(const std::string& symbol) {
  Demangled result{.text = microsoft_text(symbol, 0)};
  if (result.text.empty()) return {.text = symbol, .leaf = symbol};
  const std::string bare = microsoft_text(symbol, llvm::MSDF_NoReturnType | llvm::MSDF_NoVariableType);
  std::string_view name = without_prefix(bare, "const ");
  // "const X::`vftable'" stands for X.
  result.is_companion = contains(name, "::`");
  name = split(name, "::`").front();
  if (const std::size_t close = name.rfind(')'); !result.is_companion && close != std::string_view::npos) {
    std::size_t open = close;
    for (int depth = -1; depth != 0 && open != 0;) depth += depth_step(name[--open]);
    result.parameters = items_of(name.substr(open, close + 1 - open));
    result.on_const = name.substr(close).starts_with(") const");
    name = name.substr(0, open);
  }
  // An operator's name may have brackets that close nothing.
  const std::size_t sign = std::min(name.find("::operator"), name.size());
  const std::string words = without_arguments(name.substr(0, sign));
  result.leaf = sign != name.size() ? name.substr(sign + 2) : split(words, "::").back();
  result.scope = sign != name.size() ? words : without_suffix(without_suffix(words, result.leaf), "::");
  return result;
}

}  // namespace

std::optional<bool> string_abi_of(const std::string& symbol) {
  if (contains(symbol, "cxx11")) return true;
  return contains(symbol, "Ss") && contains(demangle(symbol).text, "std::string") ? std::optional(false) : std::nullopt;
}

std::string without_abi_tag(std::string_view symbol) { return replace_all(symbol, "B5cxx11", ""); }

Demangled demangle(const std::string& symbol) {
  // LLVM's demanglers recurse without a limit. Real names have under 5,000 characters.
  constexpr std::size_t longest = 8192;
  if (symbol.starts_with('?') && symbol.size() <= longest) return demangle_microsoft(symbol);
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
