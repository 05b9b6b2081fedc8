#pragma once

#include <vector>

#include "tora/support/download.hpp"

namespace tora::install {

struct Wheel {
  std::string version;
  std::string build;  ///< `cpu` for 2.16.0+cpu. Empty for the usual one.
  std::string url;
};

/// The package indexes that pip is set to use.
class PackageIndex {
 public:
  /// Asks pip for its settings. Throws if they name no index.
  PackageIndex();

  /// Those of a project's final releases that are for Linux on x86-64 or for any platform, the oldest first, and of
  /// one version the usual build last. Throws if no index has any.
  std::vector<Wheel> wheels_of(const std::string& project) const;

  const Route& route() const { return m_route; }

 private:
  std::vector<std::string> m_urls;
  Route m_route;
};

}  // namespace tora::install
