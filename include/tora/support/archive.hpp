#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tora/support/files.hpp"

namespace tora {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

/// Compresses without a timestamp, so that the same bytes always give the same result.
std::string gzip(std::string_view bytes);

/// At most the first `size` bytes of what a gzip file holds. Throws if it is damaged before then.
std::string gunzip(const Path& path, std::size_t size);

inline bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

/// What an archive holds at one name.
class ArchiveEntry {
 public:
  virtual ~ArchiveEntry() = default;

  /// Its path as the archive stores it, which may lead anywhere and need not be UTF-8. A folder's ends with a slash.
  virtual std::string name() const = 0;
  virtual bool is_folder() const = 0;
  /// What a link leads to. Empty for any other entry.
  virtual std::string link() const = 0;
  /// The unpacked size that the archive states. No more than that is ever read.
  virtual std::uint64_t size() const = 0;

  /// Its first bytes. This may be called once, before `bytes`.
  virtual std::string_view start(std::size_t size) = 0;

  // Only one of these may be called, once.
  virtual std::string bytes() = 0;
  virtual void save_as(const Path& file) = 0;
};

/// Whether an entry of this name would be written outside the folder that it is unpacked in.
bool leads_outside(const std::string& name);

// These throw if the archive is damaged, or has more entries than the limit. A tar may be compressed.
void for_each_in_zip(const Path& path, const std::function<void(ArchiveEntry&)>& visit);
void for_each_in_tar(const Path& path, const std::function<void(ArchiveEntry&)>& visit);

}  // namespace tora
