#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::binary {

/// Calls `visit` with the mangled name of each symbol that an ELF, PE or Mach-O library defines for others, and returns
/// its platform, such as `linux-x86_64`. The library is read, never loaded. Throws if it is damaged.
std::string for_each_export(const Path& library, const std::function<void(std::string_view)>& visit);

/// The same names, sorted, and each once.
std::vector<std::string> sorted_exports_of(const Path& library);

/// The files of the libraries that the loader must find for such a library.
std::vector<std::string> needs_of(const Path& library);

/// What a symbol's name says. For one that is not mangled, that is only the name.
struct Demangled {
  std::string text;
  std::string scope;  ///< Without template arguments or inline namespaces. For a virtual table, that of its class.
  std::string leaf;
  std::optional<std::vector<std::string>> parameters;  ///< Of a function.
  bool on_const = false;
  bool is_companion = false;  ///< A table, a thunk or the like, which the compiler makes for what is named.
};

/// By the Itanium scheme or by Microsoft's.
Demangled demangle(const std::string& symbol);
inline bool is_mangled(std::string_view symbol) { return symbol.starts_with("_Z") || symbol.starts_with('?'); }

/// True if a symbol has libstdc++'s new std::string, false for its old one, and nothing if it has neither.
std::optional<bool> string_abi_of(const std::string& symbol);

/// Without the mark that the new ABI gives a function whose only std::string is its result. The old ABI has none.
std::string without_abi_tag(std::string_view symbol);

/// Each string constant of a library that has `part` in it.
std::vector<std::string> strings_with(const Path& library, std::string_view part);

}  // namespace tora::binary
