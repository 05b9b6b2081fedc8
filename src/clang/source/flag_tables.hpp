#pragma once

#include <map>
#include <optional>

#include "tora/clang/flags.hpp"

// What Tora knows of other compilers, beyond what Clang's driver does.
namespace tora::clang {

/// Why a flag cannot change whether a file compiles. Nothing if it may.
std::optional<project::SetAside::Why> why_set_aside(std::string_view flag);

/// What stands for a flag of MSVC's, which may be no word at all. Nothing if the flag is not known.
std::optional<std::vector<std::string>> in_gcc_words(std::string_view flag);

/// The same for a flag of GCC's that Clang lacks.
std::optional<std::vector<std::string>> in_clang_words(std::string_view flag);

std::string default_standard(const project::Compiler& compiler, project::Language language);

/// The predefined macros in which the user's compiler differs from Tora's Clang. No value means that it is undefined.
std::map<std::string, std::string> own_macros_of(const Flags& flags, const std::vector<int>& cuda_version);

/// The warnings that GCC and Clang give for the same code.
bool is_common_warning(std::string_view name);

}  // namespace tora::clang
