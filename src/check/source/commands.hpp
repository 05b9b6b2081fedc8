#pragma once

#include "parses.hpp"

// What keeps a source, or a word of its command, from being checked.
namespace tora::check {

/// Adds each word that does not reach the parse, as unchecked or as ignored.
void account_for_flags(const Source& source, Outcome& outcome);

/// Why no parse can even start.
std::optional<Unchecked> obstacle_to(const Source& source, const ReleaseFacts& release);

/// Why a parse gave nothing.
std::optional<Unchecked> failure_of(const Parse& parse, const std::string& release, const WorkerLimits& limits);

}  // namespace tora::check
