#include "tora/support/platform.hpp"

#include <fmt/format.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Parallel.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/TargetParser/Triple.h>

#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/FileSystem.h>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <vector>

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#endif

#ifdef __GLIBC__
#include <gnu/libc-version.h>
#endif

namespace tora {
namespace {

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
  llvm::SmallString<128> folder;
  // LLVM takes an empty XDG_CACHE_HOME for a folder; the specification and Tora's scripts take it for unset.
  if (llvm::sys::path::cache_directory(folder) && !folder.empty()) return Path(folder.c_str()) / "tora";
  return llvm::sys::path::home_directory(folder) ? Path(folder.c_str()) / ".cache/tora" : Path();
}

TemporaryFolder::TemporaryFolder() {
  llvm::SmallString<128> folder;
  if (const std::error_code failure = llvm::sys::fs::createUniqueDirectory("tora", folder))
    throw write_failure(std::filesystem::temp_directory_path(), failure);
  m_path = folder.c_str();
  std::filesystem::permissions(m_path, std::filesystem::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(m_path, ignored);
}

CacheFolder::CacheFolder(const Path& cache, std::string_view name) : m_path(std::filesystem::absolute(cache / name)) {
  std::error_code unusable;
  if (!cache.empty()) std::filesystem::create_directories(m_path, unusable);
  if (cache.empty() || unusable || !llvm::sys::fs::can_write(m_path.string())) m_stand_in.emplace();
}

Path executable_path() { return llvm::sys::fs::getMainExecutable("tora", reinterpret_cast<void*>(&executable_path)); }

bool is_terminal(Stream stream) {
  using llvm::sys::Process;
  return stream == Stream::Output ? Process::StandardOutIsDisplayed() : Process::StandardErrIsDisplayed();
}

#ifdef _WIN32

bool sync_to_disk(int descriptor) { return _commit(descriptor) == 0; }
bool give_to(int, std::uint32_t, std::uint32_t) { return true; }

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

#else

bool sync_to_disk(int descriptor) { return fsync(descriptor) == 0; }
bool give_to(int descriptor, std::uint32_t user, std::uint32_t group) { return fchown(descriptor, user, group) == 0; }

std::optional<std::string> command_output(const std::string& command) {
  // NOLINTNEXTLINE(bugprone-command-processor): no text of a user is in the command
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
  using namespace std::chrono;
  return FileStamp{fmt::format("{:x}-{:x}-{:x}.{:x}", status.st_ino, status.st_size, changed.tv_sec, changed.tv_nsec),
                   system_clock::time_point(
                       duration_cast<system_clock::duration>(seconds(changed.tv_sec) + nanoseconds(changed.tv_nsec)))};
}

#endif

void on_exhaustion(void (*stop)(const char* reason)) {
  static const auto handler = stop;
  const auto from_llvm = [](void* /*data*/, const char* reason, bool /*diagnose*/) { handler(reason); };
  llvm::install_fatal_error_handler(from_llvm);
  llvm::install_bad_alloc_error_handler(from_llvm);
  std::set_new_handler([] { handler("an allocation failed"); });
  // LLVM's pool starts its threads from one of its own, where nothing catches the failure.
  static const std::terminate_handler usual = std::set_terminate([] {
    try {
      if (std::current_exception()) throw;
    } catch (const std::system_error& error) {
      if (error.code() == std::errc::resource_unavailable_try_again) handler("a thread did not start");
    } catch (...) {  // NOLINT(bugprone-empty-catch): the usual handler reports it
    }
    usual();
  });
}

ProgramResult run_program(const std::vector<std::string>& words) {
  const TemporaryFolder folder;
  const std::string log = (folder.path() / "log").string();
  std::vector<llvm::StringRef> command{"/usr/bin/env"};
  command.insert(command.end(), words.begin(), words.end());
  const int status = llvm::sys::ExecuteAndWait(command.front(), command, std::nullopt,
                                               {llvm::StringRef(), llvm::StringRef(log), llvm::StringRef(log)});
  return {status == 0, try_read_file(log).value_or("")};
}

std::string this_platform() {
  const llvm::Triple triple(llvm::sys::getProcessTriple());
  const char* system = triple.isOSDarwin() ? "macos-" : triple.isOSWindows() ? "windows-" : "linux-";
  return system + llvm::Triple::getArchTypeName(triple.getArch()).str();
}

std::string glibc_version() {
#ifdef __GLIBC__
  return gnu_get_libc_version();
#else
  return "";
#endif
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  // More threads would cost memory, and gain nothing on a few thousand operators.
  [[maybe_unused]] static const auto strategy = llvm::parallel::strategy = llvm::optimal_concurrency(8);
  std::vector<std::exception_ptr> failures(count);  // They must not unwind through LLVM's frames.
  llvm::parallelFor(0, count, [&](std::size_t index) {
    try {
      work(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace tora
