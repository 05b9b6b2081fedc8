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
  const Command assumed = assumed_command(file, language, provenance);
  const auto nearness = [&](const Command& other) {
    return std::pair(other.language == language, steps_in_common(other.file.parent_path(), assumed.file));
  };
  const auto nearest = std::ranges::max_element(commands, {}, nearness);
  if (nearest == commands.end() || nearest->language != language) return assumed;
  Command command = *nearest;
  command.file = assumed.file;
  command.provenance = {nearest->provenance.database, provenance.root, true};
  return command;
}

Path build_script_in(const Path& folder, const Path& outer) {
  const Path setup = folder / "setup.py";
  const Path lists = folder / "CMakeLists.txt";
  // A setup.py may leave the work to CMake.
  if (is_file(setup) && !(is_file(lists) && contains(lower(read_start(setup, limits::mebibyte)), "cmake")))
    return setup;
  return outer.empty() && is_file(lists) ? lists : outer;
}

bool is_foreign_and_unrelated(const Path& file, const Path& root) {
  static const RE2 word(R"((?i:torch)|\b(ATen|c10|caffe2|THC?)\b|\bat *::|namespace +at\b|\b(AT|C10)_)", RE2::Latin1);
  if (!is_of_another_project(file, root)) return false;
  const std::optional<std::string> text = try_read_file(file);
  return text && !RE2::PartialMatch(*text, word);
}

}  // namespace tora::project
