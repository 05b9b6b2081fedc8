#pragma once

#include <ctime>
#include <memory>

#include "tora/headers/snapshot.hpp"
#include "translation_unit.hpp"

namespace tora::headers {

/// The cached index for one request. Nothing that goes wrong here may cost more than time.
class Cache {
 public:
  Cache(const Path& folder, const Request& request, const Path& schema_file);

  /// Nothing unless every header that was read is as it was.
  std::optional<Snapshot> find() const;

  /// Adds the headers to the files of `cached`, and saves it or returns a warning. `started` is from before the parse.
  std::string store(Snapshot cached, const TranslationUnit& unit, std::time_t started) const;

 private:
  Path m_file;  ///< Empty for no cache.
};

}  // namespace tora::headers
