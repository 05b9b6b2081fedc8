#pragma once

#include "package_index.hpp"
#include "tora/install/dependencies.hpp"

namespace tora::install {

/// The headers of wheels, in the cache.
class WheelStore {
 public:
  explicit WheelStore(FetchOptions options) : m_options(std::move(options)) {}

  /// The folder with what is kept of a wheel: `METADATA`, and `include` if it has headers. For torch, that has only the
  /// packages that it bundles, and `version.py` is there too. `version` may be the start of one. Where the index lacks
  /// it, the nearest of the same major version stands in. Throws if there is no such wheel, or it cannot be fetched.
  Path folder_of(const std::string& project, const std::string& version);

  /// Where in the cache something of this name and version belongs.
  Path place_for(std::string_view name, std::string_view version);

 private:
  void fetch(const std::string& project, const std::string& version, const Path& folder);

  FetchOptions m_options;
  std::optional<CacheFolder> m_folder;
  std::optional<PackageIndex> m_index;
  /// By project. A server that does not answer is under no name, and so is waited for once.
  std::map<std::string, Error> m_failures;
};

}  // namespace tora::install
