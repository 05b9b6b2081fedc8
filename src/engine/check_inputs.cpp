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
                     .environments = project.environments,
                     .own_files = project.own_files};
  for (const project::Unchecked& each : project.unchecked)
    inputs.others.unchecked.push_back({each.file, each.reason, each.remedy});
  for (const check::Source& source : inputs.sources) run.add_input(source.flags.file.string(), "a source file");
  for (const Path& file : project.lists) inputs.lists.push_back(check::read_list(file));
  return inputs;
}

std::vector<CheckInputs> by_build(CheckInputs inputs) {
  // The binaries by wheel and platform. One that does not use libtorch stays with those that may load it.
  std::map<std::pair<std::string, std::string>, std::vector<binary::Binary>> bundles;
  for (binary::Binary& binary : std::exchange(inputs.binaries, {})) {
    std::string platform = check::platform_for(binary);
    if (platform.empty() && !binary.parts.empty()) platform = binary.parts.front().platform;
    const std::size_t wheel = binary.file.find(".whl/");
    std::vector<binary::Binary>& bundle =
        bundles[{binary.file.substr(0, wheel == std::string::npos ? 0 : wheel), platform}];
    bundle.push_back(std::move(binary));
  }
  std::vector<install::Wish> wishes;
  if (!inputs.sources.empty() || !inputs.lists.empty()) {
    wishes.push_back(check::wish_of(bundles[{"", this_platform()}]));
    wishes.back().platform = this_platform();
  }
  std::vector<CheckInputs> groups;
  groups.push_back(std::move(inputs));
  for (auto& [key, bundle] : bundles) {
    const install::Wish wish = check::wish_of(bundle);
    const auto index =
        wish.platform.empty() ? 0 : static_cast<std::size_t>(std::ranges::find(wishes, wish) - wishes.begin());
    if (index == wishes.size() && !wish.platform.empty()) wishes.push_back(wish);
    if (index == groups.size()) groups.emplace_back();
    std::ranges::move(bundle, std::back_inserter(groups[index].binaries));
  }
  return groups;
}

}  // namespace tora::engine
