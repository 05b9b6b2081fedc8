#include "tora/project/command.hpp"

#include <fmt/format.h>
#include <llvm/Support/Allocator.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

#include <algorithm>
#include <map>

#include "compiler.hpp"
#include "endings.hpp"
#include "ninja.hpp"
#include "nvcc.hpp"
#include "tora/support/json.hpp"
#include "tora/support/text.hpp"

namespace tora::project {
namespace {

using Words = std::vector<std::string>;

Words windows_words(std::string_view text) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeWindowsCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

/// Adds `words` to the command, with each response file in the place of its name.
void add_words(Command& command, const Words& words, std::size_t& files_left) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string name;
    if (words[i].starts_with('@')) {
      name = words[i].substr(1);
    } else if (const std::string_view flag = split(words[i], "=").front();
               flag == "--options-file" || flag == "-optf") {
      name = flag != words[i] ? words[i].substr(flag.size() + 1) : ++i < words.size() ? words[i] : "";
    } else {
      command.words.push_back(words[i]);
      continue;
    }
    const bool is_for_windows = command.compiler.takes_slashes();
    const Path file = command.folder / (is_for_windows ? replace_all(name, "\\", "/") : name);
    if (files_left-- == 0) {
      throw input_error({file.string()}, fmt::format("a command has over {} response files", limits::nesting),
                        "Check that none names itself.");
    }
    if (ending_of(file) == ".modmap") {
      command.set_aside.push_back({"@*.modmap", SetAside::Why::Precompiled});
    } else if (!is_file(file)) {
      command.set_aside.push_back({"@" + name, SetAside::Why::MissingResponseFile});
    } else {
      const std::string text = read_text(file).with_unix_newlines();
      add_words(command, is_for_windows ? windows_words(text) : shell_words(text), files_left);
    }
  }
}

class DatabaseReader {
 public:
  explicit DatabaseReader(const TextFile& file) : m_name(file.name) {}

  Command command_of(const ParsedJson& entry) {
    Command command{.provenance = {m_name}};
    command.folder = std::filesystem::absolute(m_name).parent_path() / entry.at("directory").get<std::string>();
    const Words words = words_of(entry, command.folder);
    // Launchers such as ccache and `env` come before the compiler.
    const auto program = find_compiler(words, command.folder);
    const auto first_flag = program != words.end() ? program + 1 : words.begin() + (words.empty() ? 0 : 1);
    if (program == words.end())
      command.set_aside.push_back({words.empty() ? "" : words.front(), SetAside::Why::UnknownCompiler});
    command.compiler = program != words.end() ? *compiler(*program, command.folder) : usual_compiler();

    const auto source = entry.at("file").get<std::string>();
    command.file = command.folder / (command.compiler.takes_slashes() ? replace_all(source, "\\", "/") : source);
    command.file = normal(command.file);
    command.language = ending_for(command.file).language;
    if (command.language == Language::C && program != words.end() && contains(*program, "++"))
      command.language = Language::Cxx;

    std::size_t files_left = limits::nesting;
    add_words(command, {first_flag, words.end()}, files_left);
    for (const std::string& setting : std::span(words.begin(), first_flag)) add_search_path(command, setting);
    std::erase_if(command.words, [&](const std::string& word) {
      if (word.starts_with(captured_for_mark)) command.provenance.captured_for = word.substr(captured_for_mark.size());
      if (word.starts_with(made_from_mark)) command.made_from.emplace_back(word.substr(word.find('=') + 1));
      return word.starts_with(captured_for_mark) || word.starts_with(made_from_mark);
    });
    command.has_builders_standard = std::erase(command.words, builders_standard_mark) != 0;
    return command.compiler.is_under_nvcc ? in_host_words(std::move(command)) : command;
  }

 private:
  /// `file` without any `..`. Links are resolved only where a `..` after one leads elsewhere than it seems.
  static Path normal(const Path& file) {
    const Path plain = file.lexically_normal();
    return id_of(plain) == id_of(file) ? plain : real_path(file.parent_path()) / file.filename();
  }

  static void add_search_path(Command& command, std::string_view setting) {
    for (const auto& [variable, flag] : {std::pair("CPATH=", "-I"), {"CPLUS_INCLUDE_PATH=", "-isystem"}}) {
      if (!setting.starts_with(variable)) continue;
      for (const std::string_view folder : split(without_prefix(setting, variable), ":"))
        command.words.insert(command.words.end(), {flag, folder.empty() ? "." : std::string(folder)});
    }
  }

  Words words_of(const ParsedJson& entry, const Path& folder) {
    if (entry.contains("arguments")) return entry.at("arguments").get<Words>();
    const auto text = entry.at("command").get<std::string>();
    Words words = windows_words(text);
    const auto program = find_compiler(words, folder);
    const bool is_for_windows =
        program != words.end() && (compiler(*program, folder)->takes_slashes() || contains(*program, ":\\"));
    return is_for_windows ? words : shell_words(text);
  }

  Words::const_iterator find_compiler(const Words& words, const Path& folder) {
    return std::ranges::find_if(words, [&](const std::string& word) {
      return !word.starts_with('-') && !contains(word, "=") && compiler(word, folder);
    });
  }

  const std::optional<Compiler>& compiler(const std::string& word, const Path& folder) {
    const auto [known, added] = m_compilers.try_emplace(contains(word, "/") ? (folder / word).string() : word);
    if (added) known->second = compiler_named(word, folder);
    return known->second;
  }

  std::string m_name;
  std::map<std::string, std::optional<Compiler>> m_compilers;
};

}  // namespace

std::vector<Command> parse_ninja(const TextFile& file) {
  DatabaseReader reader(file);
  std::vector<Command> commands;
  for (const ParsedJson& entry : entries_in_ninja(file)) commands.push_back(reader.command_of(entry));
  return commands;
}

std::vector<Command> parse_database(const TextFile& file) {
  const std::string remedy = "Have the build write it again, as CMake does with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON.";
  const ParsedJson document = parse_json(file, remedy);
  if (!document.is_array())
    throw input_error({file.name}, "a compile database is a list of commands, and this is none", remedy);
  DatabaseReader reader(file);
  std::vector<Command> commands;
  try {
    for (const ParsedJson& entry : document) commands.push_back(reader.command_of(entry));
  } catch (const ParsedJson::exception&) {
    throw input_error({file.name},
                      fmt::format("entry {} needs the texts 'file' and 'directory', and 'command' or 'arguments'",
                                  commands.size() + 1),
                      remedy);
  }
  return commands;
}

}  // namespace tora::project
