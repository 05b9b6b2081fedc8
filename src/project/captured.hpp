#pragma once

#include "tora/project/command.hpp"

// What is particular to a database from `tora capture`.
namespace tora::project {

/// Why a database is out of date, to follow "since". Empty if it is current, or is another tool's.
std::string why_outdated(const Path& database, const std::vector<Command>& commands);

/// Where the script wrote the command's file, of which the cache has a copy. Empty for any other file.
Path original_of(const Command& command);

}  // namespace tora::project
