#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tora/support/files.hpp"

// A summary is a small file that stands for a library in the functions of symbols.hpp.
namespace tora::binary {

/// A library's summary: its platform, its exports, the libraries that it needs, and its string constants with words.
std::string summary_of(const Path& library);

/// Gives a part of a file, or nothing if that part is not to be had.
using ReadPart = std::function<std::optional<std::string>(std::uint64_t offset, std::uint64_t count)>;

/// A summary without the constants, from just the symbol tables of a 64-bit ELF library whose file is `own_name`. Each
/// export is compared with its hash there, so `read` need not be reliable. Nothing if that fails, or it is another kind
/// of file.
std::optional<std::string> summary_of_symbols(const ReadPart& read, std::string_view own_name);

}  // namespace tora::binary
