#pragma once

#include <array>
#include <cstdint>

#include "tora/support/version.hpp"

namespace tora::install {

/// The release that the built-in catalog and the tests are for. Its usual build is for CUDA.
inline constexpr std::string_view pinned_version = "2.10.0";
inline constexpr std::string_view pinned_cuda = "13.0";

/// The platforms that PyTorch has builds for, the usual one of each system first.
inline constexpr auto known_platforms = std::to_array<std::string_view>(
    {"linux-x86_64", "linux-aarch64", "windows-x86_64", "windows-aarch64", "macos-aarch64", "macos-x86_64"});

/// Whether a URL is that of a release candidate. PyTorch gives those the release's own version, so nothing else tells.
bool is_candidates_address(std::string_view url);

/// What tells one build of a release from the others.
struct Flavour {
  Version version;       ///< With its local part, where that is known.
  std::string platform;  ///< `linux-x86_64`, or just `macos`. Empty for a wheel that is for any.
  std::string device;    ///< `cpu`, `cuda`, or a local part such as `xpu`. Empty until a wheel's contents tell.

  /// Whether it is a final release with a local part that PyTorch does not give.
  bool is_of_a_fork() const;
};

/// The version of CUDA to ask conda or a server of zips for: TORA_CUDA, or that of the pinned release. Empty for any.
std::string cuda_for(const Flavour& flavour);

/// The device of a build whose version has this local part: `cuda` for `cu130`. Empty if that does not tell.
std::string device_of(std::string_view local);

/// A release as a user names it: `2.14.1`, `2.12`, `2.16.0+cpu`, `2.17.0rc1`, `latest-windows`, `nightly`.
struct ReleaseName {
  enum class Kind : std::uint8_t { Exact, Minor, Latest, Nightly };

  Kind kind = Kind::Exact;
  Flavour asked;  ///< What the name says of the build. A part that is empty is left open.

  static std::optional<ReleaseName> parse(std::string_view word);

  bool names_a_build() const { return !asked.device.empty() || !asked.version.local.empty(); }
  bool admits(const Flavour& flavour) const;

  /// The exact name for this version, with the same build and platform.
  ReleaseName at(Version version) const;
  std::string text() const;
};

/// `2.8..2.16` or `2.8..`, perhaps with a build after it as a name has.
struct ReleaseRange {
  ReleaseName first;
  std::optional<ReleaseName> last;

  static std::optional<ReleaseRange> parse(std::string_view word);
};

}  // namespace tora::install
