#pragma once

#include <optional>

#include "tora/clang/flags.hpp"

// What Tora knows of other compilers' flags, beyond what Clang's driver does.
namespace tora::clang {

/// Why a flag cannot change whether a file compiles. Nothing if it may.
std::optional<project::SetAside::Why> why_set_aside(std::string_view flag);

/// What stands for a flag of MSVC's, which may be no word at all. Nothing if the flag is not known.
std::optional<std::vector<std::string>> in_gcc_words(std::string_view flag);

/// The same for a flag of GCC's that Clang lacks.
std::optional<std::vector<std::string>> in_clang_words(std::string_view flag);

/// The warnings that GCC and Clang give for the same code.
bool is_common_warning(std::string_view name);

}  // namespace tora::clang
