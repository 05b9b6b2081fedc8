#pragma once

#include "tora/api/entity.hpp"

// What a compiler sees of a user's file on one release.
namespace tora::api {

/// In the user's own files. A line or a column of 0 is not known.
struct Site {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;

  auto operator<=>(const Site&) const = default;
};

struct Use {
  Site at;
  std::string entity;                    ///< Its qualified name.
  std::string parameters;                ///< Of a function, as `parameters_of` gives them.
  std::optional<std::size_t> arguments;  ///< In a call, how many are written out.
  bool as_number = false;                ///< It is an enumeration, converted to or from an integer.
  std::optional<std::string> deprecation;
};

struct CompileError {
  Site at;
  std::string message;
  bool is_within_libtorch = false;  ///< It arose in a template or a header, and `at` is what led there.

  /// The name in "'x.h' file not found", or an empty string.
  std::string missing_header() const {
    return message.ends_with("' file not found") ? message.substr(1, message.find('\'', 1) - 1) : "";
  }
};

struct Usage {
  std::vector<Use> uses;
  std::vector<CompileError> errors;
};

/// What tells an overload from its siblings: `(const Tensor&, bool) const`. Empty for what is no function.
std::string parameters_of(const Entity& entity);

}  // namespace tora::api
