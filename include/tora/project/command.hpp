#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tora/support/text_file.hpp"

// How the user's build compiles a file. Nothing here runs a program.
namespace tora::project {

enum class Language : std::uint8_t { C, Cxx, Cuda };

/// The user's compiler, as far as its name and the files beside it tell.
struct Compiler {
  enum class Family : std::uint8_t { Gcc, Clang, Msvc, ClangCl };

  Family family = Family::Gcc;
  std::vector<int> version;  ///< Empty if it is not known.
  Path gcc_folder;           ///< GCC's `lib/gcc/TARGET/VERSION`, which leads to its standard library.
  bool is_under_nvcc = false;
  std::vector<int> nvcc_version;

  bool takes_slashes() const { return family == Family::Msvc || family == Family::ClangCl; }
  bool is_clang() const { return family == Family::Clang || family == Family::ClangCl; }
  bool operator==(const Compiler&) const = default;
};

/// A word of a command that does not reach the parse.
struct SetAside {
  enum class Why : std::uint8_t {
    Output,       ///< It says what the build writes, shows or links.
    MachineCode,  ///< It changes only the code that is generated.
    Precompiled,  ///< It is about precompiled headers or modules.
    PlugIn,
    ByUser,  ///< `--ignore-flag` names it.
    // The rest may matter.
    UnknownFlag,
    UnknownCompiler,
    MissingResponseFile,
  };

  std::string word;
  Why why = Why::UnknownFlag;

  bool may_matter() const { return why >= Why::UnknownFlag; }
  bool operator==(const SetAside&) const = default;
};

struct Command {
  Path file;    ///< Absolute.
  Path folder;  ///< Where it runs.
  Language language = Language::Cxx;
  Compiler compiler;
  std::vector<std::string> words;  ///< After the program. Response files are read, and nvcc's flags are in GCC's words.
  std::vector<SetAside> set_aside;
  std::string database;  ///< Empty if Tora assumed the command.

  bool operator==(const Command&) const = default;
};

/// For a file that no database lists: as C++20 with the machine's compiler, and CUDA as PyTorch's builders compile it.
Command assumed_command(const Path& file, Language language);

/// One for each entry of a compile_commands.json. Its language is that of the file's ending, or C++.
std::vector<Command> parse_database(const TextFile& file);

}  // namespace tora::project
