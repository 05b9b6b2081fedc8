#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "tora/support/text.hpp"

namespace tora::api {

using Schemas = std::map<std::string, std::string, std::less<>>;

/// What a program meets in a release when it loads and runs, beside the symbols.
struct Runtime {
  NameSet files;                                      ///< Those of its own libraries: `libc10.so`.
  std::map<std::string, NameSet, std::less<>> needs;  ///< For a library such as `c10`, the files that it loads.
  NameSet pybind11;                                   ///< The names under which its Python module shares types.
  /// The operators that native_functions.yaml lacks, by their names: `quantized::add`, `aten::len.t`. One whose
  /// namespace Tora does not know is without it. A few are not here, as their text is computed.
  Schemas schemas;

  /// Whether one of its libraries has this file's name, or loads such a file.
  bool loads(std::string_view file) const;
  bool operator==(const Runtime&) const = default;
};

inline constexpr std::string_view schema_mark = "->";

/// The schemas among a library's strings that have `schema_mark`, but for those whose names `is_native` knows from
/// native_functions.yaml.
Schemas schemas_in(const std::vector<std::string>& strings, const std::function<bool(std::string_view)>& is_native);

/// Whether a library that registers this operator may not hold its schema as one string.
bool may_be_unseen(std::string_view name);

inline constexpr std::string_view pybind11_mark = "__pybind11_internals_v";

/// The name, such as `__pybind11_internals_v4_msvc__`, that `text` holds. Empty if it holds none.
std::string_view pybind11_name_in(std::string_view text);

}  // namespace tora::api
