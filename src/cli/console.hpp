#pragma once

#include <string>
#include <string_view>

#include "tora/engine/commands.hpp"
#include "tora/support/platform.hpp"

namespace tora::cli {

bool takes_colour(Stream stream);

/// To standard output. Throws if that fails.
void print(std::string_view text);

// These go to standard error; progress only if that is a terminal.
void say(const engine::Message& message);
void progress(const std::string& text);

}  // namespace tora::cli
