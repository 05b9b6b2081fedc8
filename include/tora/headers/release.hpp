#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "tora/headers/index.hpp"
#include "tora/schema/source.hpp"

namespace tora::headers {

/// What identifies a libtorch in a manifest.
struct Build {
  std::string version;
  bool cuda = false;
  std::optional<bool> cxx11_abi;  ///< Known exactly when the symbols were checked.

  /// `2.10.0 (CUDA, C++11 ABI)`
  std::string describe() const;
  bool operator==(const Build&) const = default;
};

/// One libtorch, from its install or from a snapshot.
struct Release {
  Build build;
  std::shared_ptr<const HeaderIndex> index;
  std::set<std::string, std::less<>> unexported;  ///< Operators whose symbol the libraries lack.
};

}  // namespace tora::headers
