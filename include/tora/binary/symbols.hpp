#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::binary {

/// Calls `visit` with the mangled name of each symbol that an ELF library defines for others. The library is read,
/// never loaded. Throws if it is damaged.
void for_each_export(const Path& library, const std::function<void(std::string_view)>& visit);

/// Each string constant of a library that has `part` in it.
std::vector<std::string> strings_with(const Path& library, std::string_view part);

}  // namespace tora::binary
