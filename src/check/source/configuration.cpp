#include "configuration.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace tora::check {
namespace {

/// The others are those of compilers, systems, Python, CUDA, ROCm and PyTorch.
bool may_be_the_projects(const std::string& macro) {
  static const RE2 others(
      R"(_[_A-Z].*|WIN(32|64)|linux|unix|NDEBUG|USE_ROCM|FBCODE_CAFFE2|(C10|PY|Py)_.*|)"
      R"((TORCH|TORCH_HIP|HIP|ROCM|CUDA|CUDART|CUB|CCCL|THRUST|CUDNN|CUBLAS|NCCL)_(M[A-Z]+_)?VERSION.*)");
  return !RE2::FullMatch(macro, others);
}

void add_assumed_flags(const clang::Flags& flags, Configuration& configuration) {
  NameSet& words = flags.language == project::Language::Cuda ? configuration.assumed_for_cuda : configuration.assumed;
  if (!flags.has_builders_standard) words.insert("-std=" + flags.standard);
  words.insert(flags.macros.begin(), flags.macros.end());
  for (const clang::SearchFolder& folder : flags.search) {
    if (folder.option == found_folder_option) words.insert("-I" + from_here(folder.path));
  }
}

bool is_users(const api::Branch& branch, const project::Provenance& provenance) {
  return project::is_under(branch.at.file, provenance.root) &&
         !project::is_of_another_project(branch.at.file, provenance.root);
}

}  // namespace

std::string command_to_learn(const Source& source, const ReleaseFacts& release) {
  const Path& script = source.provenance.build_script;
  if (script.empty()) return "";
  Path folder = from_here(std::filesystem::absolute(script).lexically_normal().parent_path());
  if (folder.string().starts_with('-')) folder = "." / folder;
  if (script.filename() == "setup.py") return "tora capture " + shell_quoted(folder.string());
  return fmt::format("cmake -S {} -B {} -DCMAKE_EXPORT_COMPILE_COMMANDS=ON {}", shell_quoted(folder.string()),
                     shell_quoted((folder / "build").lexically_normal().string()),
                     shell_quoted("-DCMAKE_PREFIX_PATH=" + release.install().include.parent_path().string()));
}

void account_for_configuration(const std::vector<const Pass*>& passes, const ReleaseFacts& release, Outcome& outcome) {
  Configuration& configuration = outcome.configuration;
  for (const Pass* pass : passes) {
    const project::Provenance& provenance = pass->source.provenance;
    if (provenance.database.empty()) {
      add_assumed_flags(pass->source.flags, configuration);
    } else {
      configuration.databases.insert(from_here(Path(provenance.database).lexically_normal()));
    }
    for (const api::Branch& branch : pass->branches) {
      if (is_users(branch, provenance)) outcome.branches.add(branch);
    }
  }
  for (const Pass* pass : passes) {
    const std::string command = command_to_learn(pass->source, release);
    if (command.empty()) continue;
    configuration.to_learn.insert(command);
    for (const api::Branch& branch : pass->branches) {
      if (outcome.branches.is_taken(branch.at) || !is_users(branch, pass->source.provenance)) continue;
      std::vector<std::string> own;
      std::ranges::copy_if(branch.open_macros, std::back_inserter(own), may_be_the_projects);
      if (own.empty()) continue;
      outcome.unchecked.push_back({branch.at.file,
                                   fmt::format("It has code that depends on {}, which {} may set.", join(own, " and "),
                                               pass->source.provenance.build_script.filename().string()),
                                   "Learn the real flags, then check again: " + command});
    }
  }
}

}  // namespace tora::check
