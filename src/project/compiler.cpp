// Tells a compiler and its version without running it, since a database may name any program.
#include "compiler.hpp"

#include <fmt/format.h>
#include <llvm/Support/Program.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/install/install.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::project {
namespace {

using Family = Compiler::Family;

/// A program's name in its parts: x86_64-linux-gnu-g++-12 is `g++` and `12`.
struct ProgramName {
  std::string tool;
  std::string version;
};

ProgramName name_of(const Path& program) {
  static const RE2 form(R"((?:.*-)??(clang-cl|clang\+\+|clang|g\+\+|gcc|c\+\+|cc|cl|nvcc))"
                        R"((?:-?([0-9][0-9.]*))?(?:-posix|-win32)?(?:\.exe)?)");
  ProgramName name;
  RE2::FullMatch(lower(program.filename().string()), form, &name.tool, &name.version);
  return name;
}

/// The real path of the program that a command's word names. Empty if this machine does not have it.
Path find_program(const std::string& word, const Path& folder) {
  if (contains(word, "/")) return is_file(folder / word) ? real_path(folder / word) : Path();
  const std::string search_path = environment("PATH").value_or("");
  for (const std::string_view place : split(search_path, ":")) {
    // A compiler cache takes the compiler's name, earlier in the path.
    const Path program = real_path(Path(place) / word);
    if (is_file(program) && !contains(program.filename().string(), "ccache")) return program;
  }
  return {};
}

/// The newest folder in `parent` that is named for this version, or for any if none is given.
Path versioned_folder(const Path& parent, const std::vector<int>& version) {
  Path best;
  for (const Path& folder : subfolders(parent)) {
    const std::vector<int> numbers = version_numbers(folder.filename().string());
    if ((version.empty() || numbers.front() == version.front()) && numbers > version_numbers(best.filename().string()))
      best = folder;
  }
  return best;
}

Compiler gcc_at(const Path& program, std::vector<int> version) {
  Compiler gcc{Family::Gcc, std::move(version)};
  const Path prefix = program.parent_path().parent_path();
  for (const Path& target : subfolders(program.empty() ? Path() : prefix / "lib/gcc")) {
    const Path folder = versioned_folder(target, gcc.version);
    const bool is_named = program.filename().string().starts_with(target.filename().string());
    if (is_file(folder / "crtbegin.o") && (gcc.gcc_folder.empty() || is_named)) gcc.gcc_folder = folder;
  }
  if (!gcc.gcc_folder.empty()) gcc.version = version_numbers(gcc.gcc_folder.filename().string());
  // Distributions name the folder for the major version alone. The program holds the whole one as a string.
  if (std::string whole; gcc.version.size() == 1 && !program.empty()) {
    const RE2 string(fmt::format(R"(\x00({}\.[0-9]\.[0-9])\x00)", gcc.version.front()), RE2::Latin1);
    if (RE2::PartialMatch(try_read_file(program).value_or(""), string, &whole)) gcc.version = version_numbers(whole);
  }
  return gcc;
}

Compiler clang_at(const Path& program, Family family, std::vector<int> version) {
  const Path folder = versioned_folder(program.parent_path().parent_path() / "lib/clang", version);
  return {family, program.empty() || folder.empty() ? std::move(version) : version_numbers(folder.filename().string())};
}

/// Toolset 14.38 has the compiler 19.38.
Compiler msvc_at(const std::string& path) {
  static const RE2 toolset(R"((?i)MSVC/14\.([0-9]+))");
  int minor = 0;
  return {Family::Msvc, RE2::PartialMatch(path, toolset, &minor) ? std::vector{19, minor} : std::vector<int>()};
}

Compiler nvcc_at(const Path& program) {
  Compiler host = usual_compiler();
  host.is_under_nvcc = true;
  if (!program.empty())
    host.nvcc_version = install::cuda_version_in(install::cuda_folders_in(program.parent_path().parent_path()));
  return host;
}

}  // namespace

std::optional<Compiler> compiler_named(const std::string& word, const Path& folder) {
  const std::string path = replace_all(word, "\\", "/");
  const ProgramName given = name_of(path);
  if (given.tool.empty()) return std::nullopt;
  if (given.tool == "cl") return msvc_at(path);
  Path program = find_program(path, folder);
  if (contains(program.filename().string(), "ccache")) program = find_program(Path(path).filename().string(), folder);
  if (given.tool == "nvcc") return nvcc_at(program);
  // `c++` is a link to the real one, and `g++` to that of one version.
  const ProgramName real = name_of(program).tool.empty() ? given : name_of(program);
  const std::string& digits = real.version.empty() ? given.version : real.version;
  std::vector<int> version = digits.empty() ? std::vector<int>() : version_numbers(digits);
  if (real.tool.starts_with("clang"))
    return clang_at(program, given.tool == "clang-cl" ? Family::ClangCl : Family::Clang, std::move(version));
  return gcc_at(program, std::move(version));
}

Compiler usual_compiler() {
  const std::string named = environment("CXX").value_or("");
  for (const std::string& word : shell_words(named + " c++")) {
    if (name_of(word).tool == "nvcc" || find_program(word, ".").empty()) continue;
    if (const std::optional<Compiler> compiler = compiler_named(word, ".")) return *compiler;
  }
  return {Family::Clang};
}

}  // namespace tora::project
