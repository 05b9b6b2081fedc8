#pragma once

#include <string>
#include <vector>

#include "tora/project/command.hpp"

namespace tora::clang {

/// A folder that is searched for headers.
struct SearchFolder {
  std::string option;  ///< `-I`, `-isystem`, `-iquote` or `-idirafter`
  Path path;
  bool is_in_release = false;  ///< Then `path` is relative to the include folder of whichever release is checked.

  bool operator==(const SearchFolder&) const = default;
};

/// A command as Clang's driver reads it: in GCC's words, with absolute paths, and tied to no release.
struct Flags {
  Path file;
  Path folder;
  project::Language language = project::Language::Cxx;
  project::Compiler compiler;
  std::string standard;                    ///< `gnu++17`
  bool has_builders_standard = false;      ///< As in `Command`.
  std::vector<std::string> architectures;  ///< As in `Command`.
  std::string device;                      ///< The architecture to parse CUDA for. Empty for the host.
  std::vector<SearchFolder> search;
  std::vector<std::string> macros;  ///< `-DNAME=VALUE` and `-UNAME`, in order.
  std::vector<std::string> forced;  ///< `-include` or `-imacros`, then the file, and so on.
  std::vector<std::string> warnings;
  std::vector<std::string> others;
  std::vector<project::SetAside> set_aside;
  Path libtorch;  ///< The include folder that the command names, if any.

  /// 17 for C++17. Nothing for C.
  std::optional<int> standard_year() const;
  Flags with_standard(int year) const;

  bool operator==(const Flags&) const = default;
};

/// What the user's options change in every command.
struct FlagChanges {
  std::vector<std::string> added;  ///< In GCC's words, with paths from the current folder.
  std::vector<std::string> removed;
};

/// Each word of the command ends in one of the lists. The include folders of the environment are added.
Flags read_flags(const project::Command& command, const FlagChanges& changes);

}  // namespace tora::clang
