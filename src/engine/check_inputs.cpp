#include "check_inputs.hpp"

namespace tora::engine {

CheckInputs read_check_inputs(Run& run, const CheckOptions& options) {
  project::Project project = project::read_project(options.inputs, options.excluded);
  for (const auto* files : {&project.files, &project.lists}) {
    for (const Path& file : *files) run.add_input(file.string(), "an input to check");
  }
  CheckInputs inputs{.sources = check::sources_of(project, {options.parser.clang_arguments, options.ignored_flags}),
                     .binaries = std::move(project.binaries),
                     .others = {.ignored = project.ignored, .limits = project.limits}};
  for (const project::Unchecked& each : project.unchecked)
    inputs.others.unchecked.push_back({each.file, each.reason, each.remedy});
  for (const check::Source& source : inputs.sources) run.add_input(source.flags.file.string(), "a source file");
  for (const Path& file : project.lists) inputs.lists.push_back(check::read_list(file));
  return inputs;
}

}  // namespace tora::engine
