#include "runtime.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <deque>

#include "open_wheel.hpp"

namespace tora::install {
namespace {

bool runs_here(const Wheel& wheel) {
  return this_platform().starts_with(wheel.flavour.platform) &&
         (wheel.glibc.empty() || version_numbers(wheel.glibc) <= version_numbers(glibc_version()));
}

/// These packages' markers ask only for an extra, a system and a processor, and name those that they are for.
bool applies(const Requirement& requirement, const std::vector<std::string>& extras) {
  static const RE2 of_extra(R"(extra\s*==\s*['"]([^'"]*))");
  const std::string marker = lower(requirement.marker);
  if (std::string extra;
      RE2::PartialMatch(marker, of_extra, &extra) && std::ranges::count(extras, project_name(extra), project_name) == 0)
    return false;
  const std::string platform = this_platform();
  const bool asks_for_system = contains(marker, "platform_system") || contains(marker, "sys_platform");
  return (!asks_for_system || contains(marker, split(platform, "-").front())) &&
         (!contains(marker, "platform_machine") || contains(marker, split(platform, "-").back()));
}

const Wheel& newest_for(const Requirement& requirement, PackageIndex& index) {
  const Wheel* newest = nullptr;
  for (const Wheel& wheel : index.wheels_of(requirement.project)) {
    const Version& version = wheel.flavour.version;
    if (runs_here(wheel) && !wheel.is_yanked && version.is_final() && version.satisfies(requirement.specifier))
      newest = &wheel;
  }
  if (newest != nullptr) return *newest;
  throw environment_error({index.name()},
                          fmt::format("it has no wheel of {}{} for {} with glibc {}", requirement.project,
                                      requirement.specifier, this_platform(), glibc_version()),
                          "Add an index that has it with --extra-index-url, or leave out --runtime.");
}

}  // namespace

void check_glibc_for(const Wheel& wheel) {
  if (wheel.glibc.empty() || runs_here(wheel)) return;
  throw environment_error(
      {wheel.file},
      fmt::format("to run, this needs glibc {}, and this machine has {}", wheel.glibc,
                  glibc_version().empty() ? "none" : glibc_version()),
      "Leave out --runtime: Tora itself only reads the libraries. To run programs, use a newer system.");
}

void fetch_gpu_libraries(const std::string& metadata, Fetcher& fetcher, const Path& packages) {
  std::deque<Requirement> open;
  const auto add_needs = [&](const std::string& text, const std::vector<std::string>& extras) {
    std::ranges::copy_if(parse_metadata(text).requirements, std::back_inserter(open), [&](const Requirement& each) {
      return (each.project.starts_with("nvidia-") || each.project == "cuda-toolkit") && applies(each, extras);
    });
  };
  add_needs(metadata, {});
  // The first to require a project chooses its version, so those that only pin versions go first.
  std::ranges::stable_partition(open, [](const Requirement& each) { return each.project == "cuda-toolkit"; });
  for (NameSet done; !open.empty(); open.pop_front()) {
    const Requirement requirement = std::move(open.front());
    if (!done.insert(requirement.project).second) continue;
    OpenWheel wheel(newest_for(requirement, fetcher.index()), fetcher.options.progress);
    add_needs(wheel.metadata(), requirement.extras);
    wheel.unpack(
        [&](std::string_view member) {
          return contains(member, ".dist-info/") || is_file(packages / member) ? Path() : packages / member;
        },
        "the files");
  }
}

}  // namespace tora::install
