#pragma once

#include <optional>
#include <string>
#include <unordered_set>

#include "tora/install/install.hpp"

namespace tora::install {

struct Exports {
  std::unordered_set<std::string> operators;  ///< The mangled names in `at::_ops`.
  bool cxx11_abi = false;
};

/// What the install's ELF libraries export, or nothing where it has none. Throws if they are damaged.
std::optional<Exports> read_exports(const Install& install);

}  // namespace tora::install
