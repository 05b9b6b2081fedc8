#include "configuration.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/targets/stable.hpp"

namespace tora::check {
namespace {

void add_assumed_flags(const clang::Flags& flags, Configuration& configuration) {
  NameSet& words = flags.language == project::Language::Cuda ? configuration.assumed_for_cuda : configuration.assumed;
  if (!flags.has_builders_standard) words.insert("-std=" + flags.standard);
  words.insert(flags.macros.begin(), flags.macros.end());
  for (const clang::SearchFolder& folder : flags.search) {
    if (folder.option == found_folder_option) words.insert("-I" + from_here(folder.path));
  }
}

/// Whether a branch is in the user's own code, and not in a package that the flags name, in a copy of another project
/// or in Tora's wrappers.
bool is_users(const api::Branch& branch, const Source& source) {
  const Path file = branch.at.file;
  // The header of a port is not on the disk while that is proven.
  if (!branch.is_taken && (is_absent(file) || targets::stable::contents_of(read_start(file, 512)))) return false;
  const Path& root = source.provenance.root;
  const auto holds_it = [&](const clang::SearchFolder& folder) {
    return !folder.is_in_release && is_under(file, folder.path);
  };
  return file == source.flags.file || (!project::is_of_another_project(file, root) &&
                                       (is_under(file, root) || std::ranges::none_of(source.flags.search, holds_it)));
}

/// The macros that hide a branch, and that a build script may set.
std::vector<std::string> switches_of(const api::Branch& branch, const Source& source) {
  std::vector<std::string> own;
  if (!source.provenance.build_script.empty() && !branch.open_macros.empty() && is_users(branch, source))
    std::ranges::copy_if(branch.open_macros, std::back_inserter(own), may_be_set_by_a_build);
  return own;
}

void add_origin_of_flags(const Source& source, Configuration& configuration) {
  const project::Provenance& provenance = source.provenance;
  if (provenance.database.empty()) return add_assumed_flags(source.flags, configuration);
  configuration.databases.insert(from_here(Path(provenance.database).lexically_normal()));
  if (!provenance.captured_for.empty()) configuration.captured_for.insert(provenance.captured_for);
}

}  // namespace

bool may_be_set_by_a_build(const std::string& macro) {
  static const RE2 of_flags(R"(__(AVX|SSE[34]|SSSE|FMA|F16C|AMX|BMI|CUDACC_(RDC|EXTENDED)).*|Py_LIMITED_API)");
  static const RE2 others(
      R"(__.*|_(MSC|MSVC|M|GLIBCXX|LIBCPP|POSIX|CCCL|ARCH)_.*|_\w+_SOURCE|_(DEBUG|AIX|LP64)|_?WIN(32|64)|linux|unix|)"
      R"(USE_ROCM|FBCODE_CAFFE2|(C10|PY|Py)_.*|)"
      R"((TORCH|TORCH_HIP|HIP|ROCM|CUDA|CUDART|CUB|CCCL|THRUST|CUDNN|CUBLAS|NCCL)_(M[A-Z]+_)?VERSION.*)");
  return RE2::FullMatch(macro, of_flags) || !RE2::FullMatch(macro, others);
}

std::string FlagHints::command_for(const Source& source) const {
  const Path& script = source.provenance.build_script;
  if (script.empty()) return "";
  Path folder = from_here(std::filesystem::absolute(script).lexically_normal().parent_path());
  if (folder.string().starts_with('-')) folder = "." / folder;
  if (script.filename() == "setup.py") return "tora capture " + shell_quoted(folder.string());
  if (m_cmake_package.empty()) m_cmake_package = m_dependencies.cmake_package_for(m_release.install());
  return fmt::format("cmake -S {} -B {} -DCMAKE_EXPORT_COMPILE_COMMANDS=ON {}", shell_quoted(folder.string()),
                     shell_quoted((folder / "build/tora").lexically_normal().string()),
                     shell_quoted("-DTorch_DIR=" + m_cmake_package.string()));
}

bool may_be_configured_away(const Pass& pass, const api::Diagnostic& error) {
  return std::ranges::any_of(pass.branches, [&](const api::Branch& branch) {
    const auto is_within = [&](const api::Site& site) {
      return site.file == branch.at.file && branch.first_line < site.line && site.line < branch.last_line;
    };
    return (is_within(error.at) || is_within(error.spelled_at)) && !switches_of(branch, pass.source).empty() &&
           std::ranges::none_of(pass.branches,
                                [&](const api::Branch& same) { return same.is_taken && same.at == branch.at; });
  });
}

void account_for_configuration(const std::vector<const Pass*>& passes, const FlagHints& hints, Outcome& outcome) {
  for (const Pass* pass : passes) {
    add_origin_of_flags(pass->source, outcome.configuration);
    for (const api::Branch& branch : pass->branches) {
      if (is_users(branch, pass->source)) outcome.branches.add(branch);
    }
  }
  for (const Pass* pass : passes) {
    const std::string command = hints.command_for(pass->source);
    if (!command.empty()) outcome.configuration.to_learn.insert(command);
    for (const api::Branch& branch : pass->branches) {
      const std::vector<std::string> own = switches_of(branch, pass->source);
      if (own.empty() || outcome.branches.is_taken(branch.at)) continue;
      outcome.unchecked.push_back({branch.at.file,
                                   fmt::format("It has code that depends on {}, which {} may set.", join(own, " and "),
                                               pass->source.provenance.build_script.filename().string()),
                                   learn_the_flags(command)});
    }
  }
}

}  // namespace tora::check
