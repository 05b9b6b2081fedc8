#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

#include "tora/support/files.hpp"

// Everything that differs between POSIX and Windows.
namespace tora {

/// The value of an environment variable that is set and not empty.
std::optional<std::string> environment(const char* name);

/// Tora's folder in the platform's per-user cache, or an empty path if the user has no home.
Path user_cache_folder();

bool is_terminal(std::FILE* stream);
bool sync_to_disk(std::FILE* file);

/// The standard output of a shell command that succeeds. Never build `command` from users' text.
std::optional<std::string> command_output(const std::string& command);

/// The executable or shared library that holds `address`.
Path module_path(const void* address);

/// What the file system says of a file without reading it. Any write changes it, even one that restores the
/// modification time.
struct FileStamp {
  std::string identity;
  std::int64_t changed = 0;  ///< Seconds since 1970.
};
std::optional<FileStamp> stamp_of(const Path& path);

/// Holds a folder against other Tora processes. The system releases it when the process ends, however it ends.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  std::intptr_t m_handle;
};

}  // namespace tora
