#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tora/support/files.hpp"
#include "tora/support/text.hpp"

// What libraries, programs and object files need and give. They are read, never loaded. A symbol is named without the
// underscore that Mach-O puts in front, and a library by its file's name, without a folder.
namespace tora::binary {

struct Import {
  std::string symbol;   ///< Empty for one that a DLL gives by its number.
  std::string library;  ///< The one that the file expects it from, where it says.
};

enum class Stage : std::uint8_t { Object, Library, Program };

/// One piece of code, for one platform.
struct Linkage {
  std::string file;      ///< For a member of a static library, `libops.a(ops.o)`.
  std::string platform;  ///< `windows-x86_64`
  Stage stage = Stage::Object;
  std::string own_name;         ///< The one under which others need it, if it says.
  std::vector<Import> imports;  ///< Without the weak ones, which may stay unresolved.
  std::vector<std::string> exports;
  std::vector<std::string> libraries;  ///< Those that the loader must find for it.
  std::vector<std::string> folders;    ///< The folders relative to its own in which the loader looks for them.
  NameSet names;                       ///< Its string constants that are one name, as `aten::add.out` and `out` are.
  /// The names at the end of its other strings. A linker may store a string as the end of a longer one.
  NameSet endings;
  bool has_names_in_code = false;  ///< The compiler has put the start of an operator's name into an instruction.
  bool hides_names = false;        ///< Its constants are packed, as in an object of GCC's -flto.
};

struct UnreadPart {
  std::string file;
  std::string reason;
  std::string remedy;
};

/// A file, with a part for each member of a static library and for each slice of a universal file.
struct Binary {
  std::string file;
  std::vector<Linkage> parts;
  std::vector<UnreadPart> unread;
};

/// Whether these first bytes are those of a binary, on any platform.
bool is_binary(std::string_view start);

/// As the linker's -l names it, so `c10` for libc10.so, c10.dll and libc10.dylib. It is the same for a copy whose name
/// has the hash that auditwheel or delvewheel adds.
std::string library_name(std::string_view file);

/// Whether a library's name has such a hash, so that only the package which brought it has the file.
bool is_renamed_copy(std::string_view file);

// These throw if it is damaged.

/// Only what a shared library needs, which is quick however large it is.
Linkage imports_of(const Path& library);

Binary read_binary(const Path& path);
Binary read_binary(std::string name, std::string_view bytes);

}  // namespace tora::binary
