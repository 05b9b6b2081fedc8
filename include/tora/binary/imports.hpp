#pragma once

#include <string>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::binary {

/// What a library, an executable or an object file needs and gives. It is read, never loaded.
struct Linkage {
  std::string file;
  std::vector<std::string> imports;  ///< Without the weak ones, which may stay unresolved.
  std::vector<std::string> exports;
  std::vector<std::string> libraries;  ///< Those that the loader must find for it.
  bool is_elf = true;                  ///< Otherwise nothing was read.
};

/// Whether these first bytes are those of a binary, on any platform.
bool is_binary(std::string_view start);

// These throw if it is damaged.
Linkage read_linkage(const Path& path);
Linkage read_linkage(std::string name, std::string_view bytes);

}  // namespace tora::binary
