#pragma once

#include <Registry.hpp>
#include <filesystem>

namespace tora::host {

/// The machine lacks something: the extension, its libraries or a GPU.
class EnvironmentError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The extension that was built beside this executable.
std::filesystem::path default_extension();

/// The library stays loaded for good, since the registry and its values point into it.
Registry load_extension(const std::filesystem::path& library);

}  // namespace tora::host
