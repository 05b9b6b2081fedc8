// Puts a release into the user's flags.
#include "task.hpp"

#include <clang/Driver/Driver.h>
#include <fmt/format.h>

#include <algorithm>

#include "compiler_defaults.hpp"
#include "tora/install/install.hpp"
#include "tora/support/platform.hpp"

namespace tora::clang {
namespace {

using project::Language;
using Words = std::vector<std::string>;

void append(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

/// Whether a folder is that of the C library, the C++ library, CUDA or Python.
bool is_of_the_toolchain(const Path& folder) {
  const auto marks = {"features.h",     "bits/stl_vector.h", "bits/c++config.h", "__config",
                      "cuda_runtime.h", "cuda/std",          "Python.h"};
  return std::ranges::any_of(marks, [&](const char* name) { return !is_absent(folder / name); });
}

void add_search_path(Setup& setup, const SourceJob& job) {
  std::vector<SearchFolder> search = job.flags.search;
  for (const Path& usual : {Path(), Path(install::front_end).parent_path()}) {
    const auto is_it = [&](const SearchFolder& folder) { return folder.is_in_release && folder.path == usual; };
    if (std::ranges::none_of(search, is_it))
      search.push_back({.option = "-isystem", .path = usual, .is_in_release = true});
  }
  std::vector<Path> supplied = job.headers.cuda_folders;
  supplied.insert(supplied.end(), job.headers.other_folders.begin(), job.headers.other_folders.end());
  for (const Path& folder : supplied) search.push_back({"-isystem", folder});
  for (const SearchFolder& folder : search) {
    const Path path = !folder.is_in_release ? folder.path
                      : folder.path.empty() ? job.headers.include
                                            : job.headers.include / folder.path;
    // The C++ library needs to find the C library after itself.
    if (folder.is_in_release && is_file(path / "features.h")) continue;
    append(setup.arguments, {folder.option, path.string()});
    if (!folder.is_in_release && !is_of_the_toolchain(path) && std::ranges::count(supplied, path) == 0)
      setup.own_folders.push_back(path.string());
  }
  append(setup.arguments, {"-idirafter", std::string(stand_ins_folder)});
}

/// The newest GPU architecture up to this one that Clang knows. The user's files still see their own `__CUDA_ARCH__`.
std::string known_architecture(const std::string& device) {
  std::string_view known = "50";
  for (const std::string_view each : split("52 53 60 61 70 75 80 86 89 90", " ")) {
    if (parse_integer<int>(each) <= project::number_of_architecture(device)) known = each;
  }
  return fmt::format("sm_{}", device == "90a" ? device : known);
}

/// The flags for a parse of CUDA. They turn off Clang's search for a toolkit, which wants more than its headers.
Words for_cuda(const Flags& flags) {
  const Path resources = resource_folder();
  Words words = shell_words(
      "-xcuda -nocudalib -nocudainc -Xclang -target-sdk-version=12.0 -Xclang "
      "-fcuda-allow-variadic-functions");
  append(words, {"-isystem", (resources / "include/cuda_wrappers").string(), "-include", std::string(cuda_wrapper)});
  append(words, flags.device.empty()
                    ? Words{"--cuda-host-only"}
                    : Words{"--cuda-device-only", "--cuda-gpu-arch=" + known_architecture(flags.device)});
  return words;
}

Words for_gcc(const Flags& flags) {
  // The symbols that GCC gives templates, and a type named `module`, which it takes in any standard.
  Words words{"-fclang-abi-compat=17", "-Xclang", "-fno-cxx-modules"};
  const Path& folder = flags.compiler.gcc_folder;
  const Path version = folder.filename();
  const bool has_own_library =
      is_folder(folder / "include/c++") || is_folder(folder / "../../../../include/c++" / version) ||
      is_folder(folder / "../../../.." / folder.parent_path().filename() / "include/c++" / version);
  const bool is_named =
      std::ranges::any_of(flags.others, [](const std::string& word) { return word.starts_with("--gcc-"); });
  if (!folder.empty() && has_own_library && !is_named) words.push_back("--gcc-install-dir=" + folder.string());
  return words;
}

}  // namespace

std::string driver_path() {
  return (executable_path().parent_path() / TORA_CLANG_PREFIX / "bin/clang").lexically_normal().string();
}

Path resource_folder() { return ::clang::driver::Driver::GetResourcesPath(driver_path()); }

Task task_for(const SourceJob& job) {
  const Flags& flags = job.flags;
  const auto makes_errors = [](const std::string& word) {
    return word.starts_with("-Werror") || word == "-pedantic-errors";
  };
  Setup setup{.arguments = {"-std=" + flags.standard, "-fno-spell-checking", "-ferror-limit=0"},
              .macros = flags.macros,
              .own_macros =
                  own_macros_of(flags, flags.compiler.is_under_nvcc ? install::cuda_version_in(job.headers.cuda_folders)
                                                                    : std::vector<int>()),
              .release = job.headers.include.string(),
              .warnings = std::ranges::none_of(flags.warnings, makes_errors) ? Warnings::None
                          : flags.compiler.is_clang()                        ? Warnings::All
                                                                             : Warnings::Common,
              .bodies = job.bodies,
              .is_lenient = !flags.compiler.is_clang()};
  append(setup.arguments, flags.language == Language::Cuda ? for_cuda(flags)
                          : flags.language == Language::C  ? Words{"-xc"}
                                                           : Words{"-xc++"});
  if (flags.compiler.family == project::Compiler::Family::Gcc) append(setup.arguments, for_gcc(flags));
  append(setup.arguments, flags.others);
  append(setup.arguments, flags.warnings);
  add_search_path(setup, job);
  // Builders take this macro from the release.
  if (job.headers.cxx11_abi) {
    std::erase_if(setup.macros, [](const std::string& macro) { return macro.starts_with("-D_GLIBCXX_USE_CXX11_ABI"); });
    setup.macros.push_back(fmt::format("-D_GLIBCXX_USE_CXX11_ABI={:d}", *job.headers.cxx11_abi));
  }
  return {.kind = Task::Kind::Parse,
          .setup = std::move(setup),
          .units = {{flags.file.string(), flags.folder.string(), {}, flags.forced}},
          .on_refusal = job.on_refusal};
}

}  // namespace tora::clang
