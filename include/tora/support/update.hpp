#pragma once

#include <mutex>
#include <optional>
#include <string_view>

#include "tora/support/files.hpp"

// Changing a file that others may be reading or changing too.
namespace tora {

/// Makes Tora's processes and threads take turns. The file at `path` exists only while the lock is held; one that a
/// killed run left is simply taken over. Where no file can be made or locked, as in a read-only folder, it holds
/// nothing.
class FileLock {
 public:
  explicit FileLock(Path path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  Path m_path;
  std::unique_lock<std::recursive_mutex> m_turn;
  int m_descriptor = -1;
};

/// A lock on a file that is to be changed, by whatever link it is reached. Make it before reading the file, so that no
/// other run's change is lost. It makes missing folders, and removes what a killed run left.
class FileUpdate {
 public:
  explicit FileUpdate(const Path& path);

  /// Replaces the file in one step, so that a reader or a crash sees the old bytes or the new. It keeps the owner and
  /// the permissions, and refuses a file that is read-only. A device or an open descriptor is simply written to.
  void commit(std::string_view bytes) const;

  /// The same, but a file with several hard links keeps them. Such a one is written in place, in one call.
  void commit_under_all_names(std::string_view bytes) const;

 private:
  Path m_named;
  Path m_real;
  std::optional<FileLock> m_lock;  ///< Nothing for a device.
};

/// Whether a file or a folder has no write permission for this user, or for anyone. `FileUpdate` refuses such a file.
bool is_read_only(const Path& file);

inline void replace_file(const Path& path, std::string_view bytes) { FileUpdate(path).commit(bytes); }

/// The file that this one is the lock or the draft of, if it is either.
std::optional<Path> subject_of_leftover(const Path& file);

/// `bytes`, which are for a file that Tora must be able to read again. Throws if they are over the limit.
std::string within_size_limit(const std::string& file, std::string bytes, std::size_t limit = limits::file_size);

}  // namespace tora
