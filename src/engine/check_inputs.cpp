#include "check_inputs.hpp"

#include <algorithm>

namespace tora::engine {

CheckInputs read_check_inputs(Run& run, const CheckOptions& options) {
  project::Project project = project::read_project(options.inputs, options.excluded);
  for (const auto* files : {&project.files, &project.lists}) {
    for (const Path& file : *files) run.add_input(file.string(), "an input to check");
  }
  CheckInputs inputs{.sources = check::sources_of(project, {options.parser.clang_arguments, options.ignored_flags}),
                     .binaries = std::move(project.binaries),
                     .others = {.ignored = project.ignored, .limits = project.limits},
                     .packages = project.packages,
                     .environments = project.environments};
  for (const project::Unchecked& each : project.unchecked)
    inputs.others.unchecked.push_back({each.file, each.reason, each.remedy});
  for (const check::Source& source : inputs.sources) run.add_input(source.flags.file.string(), "a source file");
  for (const Path& file : project.lists) inputs.lists.push_back(check::read_list(file));
  return inputs;
}

std::vector<CheckInputs> by_platform(CheckInputs inputs) {
  std::vector<binary::Binary> binaries = std::exchange(inputs.binaries, {});
  const auto key_of = [](const std::string& platform, const binary::Binary& binary) {
    const std::size_t wheel = binary.file.find(".whl/");
    return wheel == std::string::npos ? platform
                                      : platform + " " + check::python_tag_of({binary.file.substr(0, wheel) + ".whl/"});
  };
  std::vector<std::string> keys;
  if (!inputs.sources.empty() || !inputs.lists.empty()) keys.push_back(this_platform());
  for (const binary::Binary& binary : binaries) {
    const std::string platform = check::platform_for(binary);
    if (!platform.empty() && std::ranges::count(keys, key_of(platform, binary)) == 0)
      keys.push_back(key_of(platform, binary));
  }
  std::vector<CheckInputs> groups(std::max<std::size_t>(keys.size(), 1));
  groups.front() = std::move(inputs);
  for (binary::Binary& binary : binaries) {
    // One that does not use libtorch goes with those that may load it, or else with the first.
    std::string platform = check::platform_for(binary);
    if (platform.empty() && !binary.parts.empty()) platform = binary.parts.front().platform;
    const auto key = std::ranges::find(keys, key_of(platform, binary));
    groups[key == keys.end() ? 0 : static_cast<std::size_t>(key - keys.begin())].binaries.push_back(std::move(binary));
  }
  return groups;
}

}  // namespace tora::engine
