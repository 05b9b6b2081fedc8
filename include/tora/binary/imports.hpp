#pragma once

#include <string>
#include <vector>

#include "tora/support/files.hpp"

// A library is named as the linker's -l names it, so `c10` is libc10.so, c10.dll or libc10.dylib. A symbol is named
// without the underscore that Mach-O puts in front.
namespace tora::binary {

struct Import {
  std::string symbol;
  std::string library;  ///< The only one that may give it, where the format says.
};

/// What a library, an executable or an object file needs and gives. It is read, never loaded.
struct Linkage {
  std::string file;
  std::string platform;         ///< `windows-x86_64`. Empty for a kind that is not read, such as a static library.
  std::vector<Import> imports;  ///< Without the weak ones, which may stay unresolved.
  std::vector<std::string> exports;
  std::vector<std::string> libraries;  ///< Those that the loader must find for it.
};

/// Whether these first bytes are those of a binary, on any platform.
bool is_binary(std::string_view start);

/// From the name or the path of its file.
std::string library_name(std::string_view file);

// These throw if it is damaged.
Linkage read_linkage(const Path& path);
Linkage read_linkage(std::string name, const std::string& bytes);

}  // namespace tora::binary
