// Reads compile commands. Of their flags it keeps those that change what a parse sees, and so drops every compiler's
// own.
#include <fmt/format.h>

#include <algorithm>

#include "tora/check/sources.hpp"
#include "tora/install/install.hpp"
#include "tora/support/json.hpp"

namespace tora::check {
namespace {

using Words = std::vector<std::string>;

bool starts_with_any(std::string_view word, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
}

/// With response files read, and the words that nvcc or a driver hands on taken out of their wrappers.
void unwrap(const Words& words, const Path& folder, Words& plain, std::size_t& files_left) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string name(split(words[i], "=").front());
    const auto value = [&] {
      return name != words[i] ? words[i].substr(name.size() + 1) : i + 1 < words.size() ? words[++i] : "";
    };
    if (name == "-Xcompiler" || name == "--compiler-options") {
      std::ranges::move(shell_words(replace_all(value(), ",", " ")), std::back_inserter(plain));
    } else if (words[i].starts_with('@') || name == "--options-file" || name == "-optf") {
      const Path file = folder / (words[i].starts_with('@') ? words[i].substr(1) : value());
      if (files_left-- == 0)
        throw input_error({file.string()}, fmt::format("a command has over {} response files", limits::nesting),
                          "Check that none names itself.");
      unwrap(shell_words(read_text(file).text), folder, plain, files_left);
    } else if (words[i] != "-Xclang") {
      plain.push_back(words[i]);
    }
  }
}

/// The libtorch whose include folder this is, or is within.
Path libtorch_around(const Path& folder) {
  for (Path outer = folder; outer != outer.parent_path(); outer = outer.parent_path()) {
    if (!is_file(outer / "ATen/Functions.h")) continue;
    const bool is_own =
        outer == folder || starts_with_any(folder.lexically_relative(outer).generic_string(), {"torch/", "TH"});
    return is_own ? outer : Path();
  }
  return {};
}

struct Option {
  std::string_view spelling;
  std::string_view meaning;
};

// Each takes a value, joined or in the next word. A longer spelling comes before its own start.
constexpr auto valued_options = std::to_array<Option>({
    {"-include-pch", ""},
    {"-include", "-include"},
    {"--pre-include", "-include"},
    {"-imacros", "-imacros"},
    {"-isystem", "-isystem"},
    {"--system-include", "-isystem"},
    {"-iquote", "-iquote"},
    {"-idirafter", "-idirafter"},
    {"-isysroot", "-isysroot"},
    {"--sysroot", "--sysroot="},
    {"--include-path", "-I"},
    {"--include-directory", "-I"},
    {"-I", "-I"},
    {"--define-macro", "-D"},
    {"-D", "-D"},
    {"-U", "-U"},
    {"-stdlib", "-stdlib="},
    {"--std", "-std"},
    {"-std", "-std"},
    {"-x", "-x"},
});

void add_option(Compilation& compilation, std::string_view meaning, const std::string& value, const Path& folder) {
  const Path normal = (folder / value / "").lexically_normal().parent_path();
  if (meaning == "-std") {
    const std::string year(split(value, "++").back());
    compilation.standard = year == "1z"   ? 17
                           : year == "2a" ? 20
                           : year == "2b" ? 23
                           : year == "2c" ? 26
                                          : parse_integer<int>(year).value_or(compilation.standard);
    compilation.has_extensions = value.starts_with("gnu");
  } else if (meaning == "-x") {
    compilation.is_cuda = value.starts_with("cu");
  } else if (meaning == "-D" || meaning == "-U" || meaning == "-stdlib=") {
    compilation.flags.push_back(std::string(meaning) + value);
  } else if (meaning == "-include" || meaning == "-imacros") {
    // By way of the front end, since the driver would take the build's own precompiled header for it.
    compilation.flags.insert(compilation.flags.end(),
                             {"-Xclang", std::string(meaning), "-Xclang", is_file(normal) ? normal.string() : value});
  } else if (const Path libtorch = libtorch_around(normal); !libtorch.empty()) {
    if (compilation.libtorch.empty()) compilation.libtorch = libtorch;
  } else if (!meaning.empty()) {
    compilation.flags.push_back(std::string(meaning) + normal.string());
  }
}

}  // namespace

std::vector<std::string> Compilation::flags_for(std::optional<int> oldest) const {
  std::vector<std::string> all = flags;
  all.push_back(fmt::format("-std={}++{}", has_extensions ? "gnu" : "c", std::max(standard, oldest.value_or(0))));
  return all;
}

bool is_source(const Path& file) {
  const std::string ending = ending_of(file);
  return ending == ".cpp" || ending == ".cc" || ending == ".cxx" || ending == ".c++" || ending == ".cu" ||
         file.extension() == ".C";
}

Compilation compilation_of(const Path& file, const std::vector<std::string>& words, const Path& folder,
                           int usual_standard) {
  Compilation compilation{.file = (folder / file).lexically_normal(),
                          .standard = usual_standard,
                          .has_extensions = usual_standard < 20,
                          .is_cuda = ending_of(file) == ".cu" || ending_of(file) == ".cuh"};
  Words plain;
  std::size_t files_left = limits::nesting;
  unwrap(words, folder, plain, files_left);
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const std::string& word = plain[i];
    const auto* option =
        std::ranges::find_if(valued_options, [&](const Option& known) { return word.starts_with(known.spelling); });
    if (option != valued_options.end()) {
      const std::string joined(without_prefix(std::string_view(word).substr(option->spelling.size()), "="));
      add_option(compilation, option->meaning, joined.empty() && i + 1 < plain.size() ? plain[++i] : joined, folder);
    } else if (starts_with_any(word,
                               {"-march=", "-mavx", "-msse", "-mfma", "-mf16c", "-m32", "-pthread", "-fno-exceptions",
                                "-fno-rtti", "-funsigned-char", "-fsigned-char", "-fno-char8_t", "-fms-extensions",
                                "--gcc-toolchain=", "--gcc-install-dir=", "--target="}) ||
               word == "-fopenmp") {
      if (!starts_with_any(word, {"-mavx256-"})) compilation.flags.push_back(word);
    }
  }
  return compilation;
}

Compilation loose_compilation(const Path& file, const std::vector<std::string>& words) {
  Compilation compilation = compilation_of(file, words, std::filesystem::current_path(), 20);
  // Without these, every comparison of two c10::Half is ambiguous.
  const Words for_cuda{"-D__CUDA_NO_HALF_OPERATORS__", "-D__CUDA_NO_HALF_CONVERSIONS__",
                       "-D__CUDA_NO_HALF2_OPERATORS__", "-D__CUDA_NO_BFLOAT16_CONVERSIONS__"};
  if (compilation.is_cuda) compilation.flags.insert(compilation.flags.begin(), for_cuda.begin(), for_cuda.end());
  return compilation;
}

std::vector<Compilation> parse_database(const TextFile& file) {
  const std::string remedy = "Have the build write it again, as CMake does with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON.";
  const ParsedJson document = parse_json(file, remedy);
  if (!document.is_array())
    throw input_error({file.name}, "a compile database is a list of commands, and this is none", remedy);
  std::vector<Compilation> compilations;
  std::set<std::pair<Path, Words>> seen;
  std::size_t number = 0;
  for (const ParsedJson& entry : document) {
    ++number;
    try {
      const Path source = entry.at("file").get<std::string>();
      const Path folder = std::filesystem::absolute(file.name).parent_path() / entry.at("directory").get<std::string>();
      const Words words = entry.contains("arguments") ? entry.at("arguments").get<Words>()
                                                      : shell_words(entry.at("command").get<std::string>());
      // The default of GCC 11 to 15, of clang from 16 on, and of nvcc.
      constexpr int usual_standard = 17;
      if (!is_source(source)) continue;
      Compilation compilation = compilation_of(source, words, folder, usual_standard);
      if (seen.emplace(compilation.file, compilation.flags_for({})).second)
        compilations.push_back(std::move(compilation));
    } catch (const ParsedJson::exception&) {
      throw input_error(
          {file.name},
          fmt::format("entry {} needs the texts 'file' and 'directory', and 'command' or 'arguments'", number), remedy);
    }
  }
  return compilations;
}

}  // namespace tora::check
