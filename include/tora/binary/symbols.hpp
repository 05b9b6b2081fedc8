#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::binary {

/// Calls `visit` with the mangled name of each symbol that an ELF library defines for others. The library is read,
/// never loaded. Throws if it is damaged.
void for_each_export(const Path& library, const std::function<void(std::string_view)>& visit);

/// What a symbol's name says. For one that is not mangled, that is only the name.
struct Demangled {
  std::string text;
  std::string scope;  ///< Without template arguments or inline namespaces. For a virtual table, that of its class.
  std::string leaf;
  std::optional<std::vector<std::string>> parameters;  ///< Of a function.
  bool on_const = false;
  bool is_companion = false;  ///< A table, a thunk or the like, which the compiler makes for what is named.
};

Demangled demangle(const std::string& symbol);

/// Each string constant of a library that has `part` in it.
std::vector<std::string> strings_with(const Path& library, std::string_view part);

}  // namespace tora::binary
