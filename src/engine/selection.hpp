#pragma once

#include "inputs.hpp"

// From the options that choose operations to the choice, and what is wrong with them.
namespace tora::engine {

/// The criteria of the options, with the names in the file of `--exclude-list`.
catalog::Criteria read_criteria(Run& run, const NarrowingOptions& options);

/// What `gen`, `audit` and `explain` verify.
struct Selected {
  Inputs inputs;
  catalog::Selector selector;
  std::optional<api::Release> verified_against;  ///< Nothing under --no-verify-headers.

  const api::Release* release() const { return verified_against ? &*verified_against : nullptr; }
};

Selected load_selected(Run& run, const SelectionOptions& options, Needs needs);

/// What an empty selection means. A command whose exit code says "passed" must fail, since it has checked nothing.
enum class IfEmpty : std::uint8_t { Warn, Fail };

/// Warns of each pattern that matches none of `names`, and warns or throws if nothing at all is selected.
void check_selection(Run& run, const catalog::Selector& selector, const std::vector<std::string_view>& names,
                     bool any_selected, IfEmpty if_empty);

}  // namespace tora::engine
