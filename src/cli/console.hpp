#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tora::cli {

/// A result: to the file if one is named and is not "-", else to standard output.
void print(std::string_view text, const std::string& file = "");

bool stdout_takes_colour();

// These go to standard error; progress only if that is a terminal.
void progress(const std::string& message);
void note(const std::string& message);
void warn(const std::string& message);

/// A misspelt name in a user's file would otherwise do nothing, in silence.
void warn_of_unknown_names(const std::string& file, const std::vector<std::string>& names,
                           const std::vector<std::string_view>& known);

}  // namespace tora::cli
