#pragma once

#include "../operators.hpp"
#include "tora/check/lists.hpp"

namespace tora::check {

/// The remedy for a name or an ID that the new release lacks, where the old one is not known.
inline constexpr const char* name_the_old_release =
    "Name the old release with --from, to tell your own from those that are gone.";

/// Whether the key of a list says that it has operators, as `ops` and `fallback_operators` do.
bool suggests_operators(std::string_view key);

// Each returns whether the list has an operator or a node of these releases, or one that should be.
bool judge_entries(const List& list, const OperatorFates& fates, const Upgrade& upgrade, Outcome& outcome);
bool judge_nodes(const List& list, const OperatorFates& fates, const Upgrade& upgrade, Outcome& outcome);

}  // namespace tora::check
