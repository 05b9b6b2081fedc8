#pragma once

#include <algorithm>
#include <cctype>
#include <set>
#include <string>

namespace tora::host {

/// Whether it can be an operation's name or a node's ID. A shell takes such a word as it is.
inline bool is_plain_name(const std::string& name) {
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.' || c == '-'; };
  return !name.empty() && name.front() != '-' && std::ranges::all_of(name, is_plain);
}

/// The lines that end a message about nodes that the extension lacks. Empty if no command would add any.
inline std::string how_to_add(const std::set<std::string>& missing) {
  std::string names;
  for (const std::string& name : missing) {
    if (is_plain_name(name)) names += (names.empty() ? "" : ",") + name;
  }
  if (names.empty()) return "";
  return "\n  To add what is missing, run this with the options that you gave before, and build the extension again:"
         "\n  tora gen --add " +
         names;
}

}  // namespace tora::host
