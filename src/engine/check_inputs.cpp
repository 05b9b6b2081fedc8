#include "check_inputs.hpp"

#include "tora/support/archive.hpp"

namespace tora::engine {
namespace {

void read_wheel(const Path& wheel, CheckInputs& inputs) {
  for_each_in_zip(wheel, [&](ZipEntry& entry) {
    const std::string name = wheel.string() + "/" + entry.name();
    if (name.ends_with('/')) return;
    if (!project::is_named_as_library(entry.name()))
      return inputs.others.ignored.push_back({name, "In a wheel, only a library is loaded with libtorch."});
    if (entry.size() > limits::binary_size) throw too_large(name, limits::binary_size);
    const std::string bytes = entry.bytes();
    if (binary::is_binary(bytes)) return inputs.binaries.push_back(binary::read_linkage(name, bytes));
    inputs.others.unchecked.push_back({name, "It is named as a library, and is none.", "Build the wheel again."});
  });
}

}  // namespace

CheckInputs read_check_inputs(Run& run, const CheckOptions& options) {
  const project::Project project = project::read_project(options.inputs, options.excluded);
  for (const auto* files : {&project.databases, &project.binaries, &project.wheels, &project.lists}) {
    for (const Path& file : *files) run.add_input(file.string(), "an input to check");
  }
  CheckInputs inputs{.sources = check::sources_of(project, {options.parser.clang_arguments, options.ignored_flags}),
                     .others = {.ignored = project.ignored}};
  for (const project::Unchecked& each : project.unchecked)
    inputs.others.unchecked.push_back({each.file, each.reason, each.remedy});
  for (const check::Source& source : inputs.sources) run.add_input(source.flags.file.string(), "a source file");
  for (const Path& file : project.binaries) inputs.binaries.push_back(binary::read_linkage(file));
  for (const Path& wheel : project.wheels) read_wheel(wheel, inputs);
  for (const Path& file : project.lists) inputs.lists.push_back(check::parse_list(read_text(file)));
  if (inputs.sources.empty() && inputs.binaries.empty() && inputs.lists.empty() && inputs.others.unchecked.empty())
    throw project::nothing_to_check(options.inputs.front());
  return inputs;
}

}  // namespace tora::engine
