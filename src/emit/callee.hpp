#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/verify/audit.hpp"

namespace tora::emit {

/// How generated code calls an operation, in any target.
struct Callee {
  std::string header;
  std::string function;                 ///< `at::add`, or a method's bare name.
  std::optional<std::size_t> receiver;  ///< The argument on which a method is called.
  std::vector<api::Type> types;         ///< The declared type of each of the schema's arguments.
};

/// `operation` must be one that is emitted.
Callee callee_of(const verify::Operation& operation);

}  // namespace tora::emit
