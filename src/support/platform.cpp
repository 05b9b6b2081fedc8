#include "tora/support/platform.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "tora/support/error.hpp"

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace tora {
namespace {

Error lock_failure(const Path& folder, int cause) {
  return environment_error({folder.string()}, "cannot lock the folder: " + std::system_category().message(cause),
                           "Check its permissions, or choose another.");
}

std::optional<std::string> drain(std::FILE* pipe, int (*close_pipe)(std::FILE*)) {
  if (pipe == nullptr) return std::nullopt;
  std::string output;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) output += static_cast<char>(c);
  return close_pipe(pipe) == 0 ? std::optional(output) : std::nullopt;
}

}  // namespace

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

Path user_cache_folder() {
  for (const char* name : {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
    if (const auto folder = environment(name)) return Path(*folder) / "tora";
  }
  const auto home = environment("HOME");
#ifdef __APPLE__
  return home ? Path(*home) / "Library/Caches/tora" : Path();
#else
  return home ? Path(*home) / ".cache/tora" : Path();
#endif
}

#ifdef _WIN32

bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }
bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

std::optional<std::string> command_output(const std::string& command) {
  return drain(_popen((command + " 2>NUL").c_str(), "r"), _pclose);
}

Path module_path(const void* address) {
  HMODULE module = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, static_cast<LPCWSTR>(address), &module);
  std::array<wchar_t, 4096> name{};
  GetModuleFileNameW(module, name.data(), static_cast<DWORD>(name.size()));
  return name.data();
}

// Windows has no time of change that a write cannot hide, so callers fall back on the contents.
std::optional<FileStamp> stamp_of(const Path&) { return std::nullopt; }

FolderLock::FolderLock(const Path& folder) {
  HANDLE handle = INVALID_HANDLE_VALUE;
  while ((handle = CreateFileW((folder / ".tora-lock").c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                               FILE_FLAG_DELETE_ON_CLOSE, nullptr)) == INVALID_HANDLE_VALUE) {
    if (GetLastError() != ERROR_SHARING_VIOLATION) throw lock_failure(folder, static_cast<int>(GetLastError()));
    Sleep(50);
  }
  m_handle = reinterpret_cast<std::intptr_t>(handle);
}

FolderLock::~FolderLock() { CloseHandle(reinterpret_cast<HANDLE>(m_handle)); }

#else

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }
bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

std::optional<std::string> command_output(const std::string& command) {
  return drain(popen((command + " 2>/dev/null </dev/null").c_str(), "r"), pclose);
}

Path module_path(const void* address) {
  Dl_info info{};
  return dladdr(address, &info) != 0 ? Path(info.dli_fname) : Path();
}

std::optional<FileStamp> stamp_of(const Path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  return FileStamp{fmt::format("{:x}-{:x}-{:x}.{:x}", status.st_ino, status.st_size, changed.tv_sec, changed.tv_nsec),
                   changed.tv_sec};
}

FolderLock::FolderLock(const Path& folder) : m_handle(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  const int descriptor = static_cast<int>(m_handle);
  if (descriptor < 0) throw lock_failure(folder, errno);
  // Some network file systems cannot lock a folder. Working there unlocked beats not working there.
  while (flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() { close(static_cast<int>(m_handle)); }

#endif

}  // namespace tora
