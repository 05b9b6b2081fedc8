#pragma once

#include <map>

#include "tora/clang/flags.hpp"

// What the user's compiler assumes without a flag.
namespace tora::clang {

std::string default_standard(const project::Compiler& compiler, project::Language language);

/// The predefined macros in which the user's compiler differs from Tora's Clang. No value means that it is undefined.
std::map<std::string, std::string> own_macros_of(const Flags& flags, const std::vector<int>& cuda_version);

}  // namespace tora::clang
