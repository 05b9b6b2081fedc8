#pragma once

#include "package_index.hpp"

namespace tora::install {

/// The headers of wheels, in the cache.
class WheelStore {
 public:
  /// `cache` is empty for none.
  WheelStore(Path cache, std::shared_ptr<Fetcher> fetcher) : m_cache(std::move(cache)), m_fetcher(std::move(fetcher)) {}

  /// The folder with what is kept of a wheel: `METADATA`, and `include` if it has headers. For torch, that has only the
  /// packages that it bundles, and `version.py` is there too. `version` may be the start of one. Where the index lacks
  /// it, the nearest of the same major version stands in. Throws if there is no such wheel, or it cannot be fetched.
  Path folder_of(const std::string& project, const std::string& version);

  /// Where in the cache something of this name and version belongs.
  Path place_for(std::string_view name, std::string_view version);

 private:
  void fetch(const std::string& project, const std::string& version, const Path& folder);

  Path m_cache;
  std::shared_ptr<Fetcher> m_fetcher;
  std::optional<CacheFolder> m_folder;
  /// The fetches that failed, by project and version. A server that does not answer is under "", so that it is waited
  /// for once.
  std::map<std::string, Error> m_failures;
};

}  // namespace tora::install
