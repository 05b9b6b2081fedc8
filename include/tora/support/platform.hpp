#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "tora/support/files.hpp"

// What Tora asks of the system beyond reading and writing files.
namespace tora {

/// The value of an environment variable that is set and not empty.
std::optional<std::string> environment(const char* name);

/// Tora's folder in the platform's per-user cache, or an empty path if the user has no home.
Path user_cache_folder();

enum class Stream : std::uint8_t { Output, Error };
bool is_terminal(Stream stream);

/// The standard output of a shell command that succeeds. Never build `command` from users' text.
std::optional<std::string> command_output(const std::string& command);

struct ProgramResult {
  bool has_succeeded = false;
  std::string output;  ///< Standard output and standard error together.
};

/// Runs a program of the PATH, without a shell. Words such as `NAME=value` before it set its environment.
ProgramResult run_program(const std::vector<std::string>& words);

/// The system and the processor that Tora runs on, such as `linux-x86_64` or `macos-aarch64`.
std::string this_platform();

/// Empty on a system without glibc.
std::string glibc_version();

/// The executable or shared library that holds `address`.
Path module_path(const void* address);

/// The path of the running program, with links resolved.
Path executable_path();

/// What the file system says of a file without reading it. Any write changes it, even one that restores the
/// modification time.
struct FileStamp {
  std::string identity;
  std::chrono::system_clock::time_point changed;
};
std::optional<FileStamp> stamp_of(const Path& path);

/// A new folder that only this user can enter, and that is removed with the object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const Path& path() const { return m_path; }

 private:
  Path m_path;
};

/// The folder `name` in a cache. Where there is no cache, or it cannot be written, a temporary one stands in.
class CacheFolder {
 public:
  CacheFolder(const Path& cache, std::string_view name);

  /// Absolute.
  const Path& path() const { return m_stand_in ? m_stand_in->path() : m_path; }

 private:
  Path m_path;
  std::optional<TemporaryFolder> m_stand_in;
};

bool sync_to_disk(int descriptor);

/// Whether the open file now belongs to this user and group. On Windows there is nothing to do.
bool give_to(int descriptor, std::uint32_t user, std::uint32_t group);

/// Has `stop` called, on any thread, when memory or threads run out. libclang and LLVM cannot be unwound, so it must
/// end the process, and it may not allocate.
void on_exhaustion(void (*stop)(const char* reason));

/// Calls `work(0)` to `work(count - 1)` on all cores. If calls throw, it rethrows that of the lowest index, so that
/// an error does not depend on timing. A call from within `work` runs on that one thread.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace tora
