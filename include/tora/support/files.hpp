#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace tora {

using Path = std::filesystem::path;

/// The bytes of a file that the user named. Throws if it cannot be read or is over the size limit.
std::string read_file(const Path& path);

/// The bytes of a file, or nothing if it cannot be read. For Tora's own files, whose loss costs only time.
std::optional<std::string> try_read_file(const Path& path);

/// At most the first `size` bytes of a file, to tell its kind.
std::string read_start(const Path& path, std::size_t size);

/// Writes a new file in place. Throws on any failure, a full disk among them.
void write_file(const Path& path, std::string_view bytes);

/// Replaces a file in one step, so that a reader or a crash sees the old bytes or the new. It makes missing folders,
/// follows a link and keeps the permissions.
void replace_file(const Path& path, std::string_view bytes);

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

void make_folders(const Path& path);

// Unlike std::filesystem's, these answer "no" for a path that cannot be examined.
bool is_file(const Path& path);
bool is_folder(const Path& path);

}  // namespace tora
