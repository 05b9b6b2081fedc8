#include "assumptions.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "compiler.hpp"
#include "tora/project/folders.hpp"

namespace tora::project {

Command assumed_command(const Path& file, Language language, Provenance provenance) {
  static const Compiler usual = usual_compiler();
  Command command{std::filesystem::absolute(file).lexically_normal(), std::filesystem::current_path(), language, usual};
  command.provenance = std::move(provenance);
  if (language == Language::C) return command;
  command.has_builders_standard = command.provenance.build_script.filename() == "setup.py";
  command.words = {"-std=c++20", "-DTORCH_EXTENSION_NAME=extension"};
  // With this, torch/torch.h needs Python, which a plain C++ program does not.
  if (command.has_builders_standard || contains(try_read_file(file).value_or(""), "PYBIND11_MODULE"))
    command.words.emplace_back("-DTORCH_API_INCLUDE_EXTENSION_H");
  // One of Python's own flags.
  if (command.has_builders_standard && language == Language::Cxx) command.words.emplace_back("-DNDEBUG");
  if (language == Language::Cuda) {
    command.compiler.is_under_nvcc = true;
    // Without the first four, every comparison of two c10::Half is ambiguous.
    command.words.insert(command.words.end(), {"-D__CUDA_NO_HALF_OPERATORS__", "-D__CUDA_NO_HALF_CONVERSIONS__",
                                               "-D__CUDA_NO_HALF2_OPERATORS__", "-D__CUDA_NO_BFLOAT16_CONVERSIONS__",
                                               "-D__CUDACC_RELAXED_CONSTEXPR__"});
  }
  return command;
}

Command command_like(const std::vector<Command>& commands, const Path& file, Language language,
                     const Provenance& provenance) {
  Command assumed = assumed_command(file, language, provenance);
  const auto nearness = [&](const Command& other) {
    return std::pair(other.language == language, steps_in_common(other.file.parent_path(), assumed.file));
  };
  const auto nearest = std::ranges::max_element(commands, {}, nearness);
  if (nearest == commands.end() || nearest->language != language) return assumed;
  Command command = *nearest;
  command.file = assumed.file;
  command.provenance = {.database = nearest->provenance.database, .root = provenance.root, .is_searched = true};
  // The builder's file has only one extension, and this file may belong to another.
  if (ending_of(command.provenance.database) == ".ninja") command.provenance.build_script = provenance.build_script;
  return command;
}

Path build_script_in(const Path& folder, const Path& outer) {
  Path setup = folder / "setup.py";
  const Path lists = folder / "CMakeLists.txt";
  // A setup.py may leave the work to CMake.
  if (is_file(setup) && !(is_file(lists) && contains(lower(read_start(setup, limits::mebibyte)), "cmake")))
    return setup;
  return outer.empty() && is_file(lists) ? lists : outer;
}

Path project_around(const Path& folder) {
  Path top = folder;
  while (is_absent(top / ".git") && top.has_relative_path()) top = top.parent_path();
  if (!top.has_relative_path()) top = folder.parent_path();
  Path script;
  for (Path outer = top; outer != folder; outer /= *std::next(folder.begin(), std::ranges::distance(outer)))
    script = build_script_in(outer, script);
  return script.parent_path();
}

void assume_anew(Project& project, const std::vector<Path>& scripts) {
  std::set<Path> listed;
  for (const Command& command : project.sources) {
    if (!command.provenance.database.empty()) listed.insert(real_path(command.file));
  }
  for (std::vector<Command>* commands : {&project.sources, &project.unlisted}) {
    const auto is_assumed = [](const Command& command) {
      return command.provenance.is_searched && command.provenance.database.empty();
    };
    std::erase_if(*commands, [&](const Command& command) {
      return is_assumed(command) && listed.contains(real_path(command.file));
    });
    for (Command& command : *commands) {
      if (!is_assumed(command) || !command.provenance.build_script.empty() || scripts.empty()) continue;
      command.provenance.build_script = std::ranges::max(scripts, {}, [&](const Path& script) {
        return steps_in_common(std::filesystem::absolute(script).lexically_normal(), command.file);
      });
      command = assumed_command(command.file, command.language, command.provenance);
    }
  }
}

std::vector<Path> take_unrelated_copies(Project& project) {
  static const RE2 word(
      R"((?i:torch)|\b(ATen|c10|caffe2|THC?)\b|\bat *::|namespace +at\b|\b(AT|C10)_|#\s*include\s+\w)", RE2::Latin1);
  static const RE2 include(R"(#\s*include\s*[<"](?:[^>"\n]*/)?([^>"/\n]+))", RE2::Latin1);
  const auto is_copy = [](const Command& command) {
    return command.provenance.is_searched && is_of_another_project(command.file, command.provenance.root);
  };
  std::vector<std::reference_wrapper<const Command>> all(project.sources.begin(), project.sources.end());
  all.insert(all.end(), project.unlisted.begin(), project.unlisted.end());
  if (std::ranges::none_of(all, is_copy)) return {};

  // By the last parts of their paths: the files that have such a word, and then those that include one of them.
  std::vector<std::string> reached;
  std::multimap<std::string, std::string> includers;
  for (const Command& command : all) {
    const std::optional<std::string> text = try_read_file(command.file);
    if (!text || RE2::PartialMatch(*text, word)) reached.push_back(command.file.filename().string());
    re2::StringPiece rest(text ? re2::StringPiece(*text) : re2::StringPiece());
    for (std::string name; RE2::FindAndConsume(&rest, include, &name);)
      includers.emplace(name, command.file.filename().string());
  }
  NameSet related;
  while (!reached.empty()) {
    const auto [name, is_new] = related.insert(std::move(reached.back()));
    reached.pop_back();
    for (auto [each, end] = includers.equal_range(*name); is_new && each != end; ++each)
      reached.push_back(each->second);
  }
  std::vector<Path> taken;
  for (std::vector<Command>* commands : {&project.sources, &project.unlisted}) {
    std::erase_if(*commands, [&](const Command& command) {
      const bool is_unrelated = is_copy(command) && !related.contains(command.file.filename().string());
      if (is_unrelated) taken.push_back(command.file);
      return is_unrelated;
    });
  }
  return taken;
}

}  // namespace tora::project
