#pragma once

#include "inputs.hpp"

namespace tora::engine {

/// What is read of each release beside its operators.
struct SideOptions {
  const ParserOptions& parser;
  const targets::Setup& setup;
  bool api = false;
  bool registered = false;  ///< The operators that only its libraries show.
};

/// Releases or schema files, read side by side, each under a label of its own.
std::vector<drift::Side> load_sides(Run& run, const std::vector<std::string>& locations, const SideOptions& options,
                                    const install::Wish& wish = {});

/// Gives releases that have one version, and so one label, their locations as labels.
void tell_apart(std::span<drift::Side> sides, std::span<const std::string> locations);

}  // namespace tora::engine
