#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tora {

/// One `Requires-Dist` of a package.
struct Requirement {
  std::string project;  ///< In lower case, with dashes.
  std::vector<std::string> extras;
  std::string specifier;  ///< Without spaces.
  std::string marker;
};

/// What the file METADATA of a wheel says.
struct PackageMetadata {
  std::string name;
  std::string version;
  std::vector<Requirement> requirements;
};

PackageMetadata parse_metadata(std::string_view text);

/// As an index spells it: `nvidia-cublas` for `NVIDIA_cublas`.
std::string project_name(std::string_view name);

}  // namespace tora
