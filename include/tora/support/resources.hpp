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

}  // namespace tora
