#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tora/support/text.hpp"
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

  bool operator==(const SetAside&) const = default;
};

/// Where a command is from.
struct Provenance {
  std::string database;      ///< Empty if Tora assumed the command.
  Path root;                 ///< The folder that holds the user's own files.
  bool is_searched = false;  ///< Whether a missing header is looked for there.
  Path build_script;         ///< For an assumed command, the setup.py or CMakeLists.txt that knows the real one.
  std::string captured_for;  ///< The version of torch that `tora capture` showed to the script, if it made the command.

  bool operator==(const Provenance&) const = default;
};

struct Command {
  Path file;    ///< Absolute.
  Path folder;  ///< Where it runs.
  Language language = Language::Cxx;
  Compiler compiler;
  std::vector<std::string> words;  ///< After the program. Response files are read, and nvcc's flags are in GCC's words.
  std::vector<SetAside> set_aside;
  /// Whether PyTorch's builder chose the C++ standard, so that it is another on another release.
  bool has_builders_standard = false;
  std::vector<std::string> architectures;  ///< The GPUs that nvcc compiles for, such as `80` or `90a`.
  Provenance provenance;
  std::vector<Path> made_from;  ///< The files that `tora capture` made the database from. One of its commands has them.

  bool operator==(const Command&) const = default;
};

/// `tora capture` puts this after a standard that PyTorch's builder chose.
inline constexpr std::string_view builders_standard_mark = "-DTORA_BUILDERS_STANDARD";

/// `tora capture` puts this into each command, followed by the version of torch that it showed to the script.
inline constexpr std::string_view captured_for_mark = "-DTORA_CAPTURED_FOR=";

/// `tora capture` puts this into one command for each file that it read, followed by a number, `=` and the path.
inline constexpr std::string_view made_from_mark = "-DTORA_MADE_FROM_";

/// 90 for `90a`.
inline int number_of_architecture(std::string_view name) {
  return parse_integer<int>(name.substr(0, name.find_first_of("af"))).value_or(0);
}

/// One for each entry of a compile_commands.json. Its language is that of the file's ending, or C++.
std::vector<Command> parse_database(const TextFile& file);

/// The same for a build.ninja. None unless PyTorch's builder wrote it.
std::vector<Command> parse_ninja(const TextFile& file);

}  // namespace tora::project
