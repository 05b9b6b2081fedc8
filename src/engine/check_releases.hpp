#pragma once

#include "check_inputs.hpp"

namespace tora::engine {

/// Where the releases of a check are.
struct CheckLocations {
  std::optional<install::Location> from;
  bool is_from_guessed = false;
  std::vector<install::Location> to;

  /// Whether a new release is a version that leaves its platform to the inputs.
  bool is_platform_open() const;
};

/// The releases that the options name, or else that the inputs imply. A range is still one location; see `expanded`.
CheckLocations locations_of(const CheckOptions& options, const CheckInputs& inputs);

/// The same under `--stable`. Without `--to`, the check is on the old release if that has the headers for the target,
/// and else on the target's own version.
CheckLocations locations_for(const check::StableTarget& target, const CheckOptions& options, const CheckInputs& inputs);

/// With an exact name for each release of a range.
CheckLocations expanded(CheckLocations locations, const CheckInputs& inputs, install::Fetcher& fetcher);

struct CheckRelease {
  check::SourceRelease for_source;
  drift::Side side;          ///< Without operators, unless there are binaries or lists.
  bool is_stand_in = false;  ///< The binaries need a build for a GPU, and only another was found.
};

/// The old release if it is known, and then each new one.
struct CheckReleases {
  std::vector<CheckRelease> all;
  bool has_from = false;
  bool is_from_guessed = false;

  const CheckRelease* from() const { return has_from ? &all.front() : nullptr; }
  std::span<const CheckRelease> to() const { return std::span(all).subspan(has_from ? 1 : 0); }
};

/// Opens each release. For a version it picks the build that fits the inputs, and reads only what they need.
CheckReleases load_releases(Run& run, const CheckLocations& locations, const CheckInputs& inputs,
                            const CheckOptions& options);

}  // namespace tora::engine
