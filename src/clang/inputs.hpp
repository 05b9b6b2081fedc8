#pragma once

#include <chrono>

#include "tora/clang/indexer.hpp"
#include "tora/support/hash.hpp"

// What a parse depends on: the files that it read, and the folders in which a new file would take the place of one.
namespace tora::clang {

using Moment = std::chrono::system_clock::time_point;

/// The record of a file whose stamp vouches for what a parse saw: one that is clearly older than the parse.
std::optional<InputFile> stamped(const std::string& path, Moment start_of_parse);

InputFile record_of_folder(const std::string& path, Moment start_of_parse);

/// The records of the folders that a compiler with these flags searches for `files`.
std::vector<InputFile> folders_searched(const std::vector<InputFile>& files, const std::vector<std::string>& flags,
                                        Moment start_of_parse);

bool is_unchanged(const InputFile& file);

/// The folder whose `include` has Clang's own headers. A bundled libclang would not find it.
Path resource_folder();

/// The start of every key in the cache: a result is valid only for the code that made it.
KeyBuilder key_of_this_build();

}  // namespace tora::clang
