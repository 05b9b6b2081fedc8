#pragma once

#include "request.hpp"
#include "tora/headers/snapshot.hpp"

namespace tora::headers {

/// The cached index for one request. Nothing that goes wrong here may cost more than time.
class Cache {
 public:
  Cache(const Path& folder, const Request& request, const Path& schema_file);

  /// Nothing unless every header that was read is as it was.
  std::optional<Snapshot> find() const;

  /// Returns a warning if it cannot, and else an empty string.
  std::string store(const Snapshot& snapshot) const;

 private:
  Path m_file;  ///< Empty for no cache.
};

}  // namespace tora::headers
