#pragma once

#include "inputs.hpp"

// From the options that choose operations to the choice, and what is wrong with them.
namespace tora::engine {

/// With the exclude list read.
catalog::Criteria read_criteria(Run& run, const NarrowingOptions& options);

/// What `gen`, `audit` and `explain` verify.
struct Selected {
  Inputs inputs;
  catalog::Selector selector;
  std::optional<api::Release> verified_against;  ///< Nothing under --no-verify-headers.

  const api::Release* release() const { return verified_against ? &*verified_against : nullptr; }
};

Selected load_selected(Run& run, const SelectionOptions& options, Needs needs);

/// Warns of each pattern that matches none of `names`. If nothing at all is selected, a command
/// that would say "passed" has checked nothing, so for a gate that is an error.
void check_selection(Run& run, const catalog::Selector& selector, const std::vector<std::string_view>& names,
                     bool any_selected, bool is_gate);

}  // namespace tora::engine
