#pragma once

#include <span>
#include <string_view>

#include "tora/support/text_file.hpp"

namespace tora {

/// A file of `templates/` or `config/`, built into the executable.
struct Resource {
  std::string_view path;
  std::string_view text;
};

std::span<const Resource> resources();

/// The built-in file of this path, such as `config/ports.yaml`.
TextFile resource(std::string_view path);

/// The file that the user named; else `usual_path` if the current folder has it; else an empty string.
std::string config_path(const std::string& named, std::string_view usual_path);

/// That file, or else the built-in one.
TextFile read_config(const std::string& named, std::string_view usual_path);

}  // namespace tora
