#include "tora/support/files.hpp"

#include <fmt/core.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include "tora/support/error.hpp"
#include "tora/support/limits.hpp"
#include "tora/support/platform.hpp"

namespace tora {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Reads by pieces, since a pipe has no size to check beforehand.
std::error_code read_bytes(const Path& path, std::size_t limit, std::string& bytes) {
  const OpenFile file(std::fopen(path.string().c_str(), "rb"));
  if (!file) return last_error();
  static_cast<void>(std::setvbuf(file.get(), nullptr, _IONBF, 0));
  std::array<char, 65536> piece;  // NOLINT(*-member-init): filled before it is read
  for (std::size_t size = piece.size(); size == piece.size();) {
    size = std::fread(piece.data(), 1, piece.size(), file.get());
    if (bytes.size() + size > limit) return std::make_error_code(std::errc::file_too_large);
    bytes.append(piece.data(), size);
  }
  return std::ferror(file.get()) != 0 ? last_error() : std::error_code();
}

std::error_code write_bytes(const Path& path, std::string_view bytes, bool durable) {
  OpenFile file(std::fopen(path.string().c_str(), "wb"));
  if (!file) return last_error();
  static_cast<void>(std::setvbuf(file.get(), nullptr, _IONBF, 0));
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) return last_error();
  if (durable && !sync_to_disk(fileno(file.get()))) return last_error();
  return std::fclose(file.release()) != 0 ? last_error() : std::error_code();
}

Error write_failure(const Path& path, std::error_code cause) {
  return environment_error({path.string()}, "cannot write: " + cause.message(),
                           "Check the free space and the permissions there, then run this again.");
}

/// The system's locks belong to a process, so its threads need one of their own.
std::recursive_mutex& lock_of_threads() {
  static std::recursive_mutex mutex;
  return mutex;
}

}  // namespace

std::string read_file(const Path& path) {
  if (is_folder(path)) throw input_error({path.string()}, "this is a folder, not a file", "Name the file itself.");
  std::string bytes;
  const std::error_code failure = read_bytes(path, limits::file_size, bytes);
  if (failure == std::errc::file_too_large) {
    throw input_error({path.string()},
                      fmt::format("the file is over the limit of {} MiB", limits::file_size / limits::mebibyte),
                      "No file that Tora reads is nearly that large. Check that this is the one you meant.");
  }
  if (failure)
    throw input_error({path.string()}, "cannot read: " + failure.message(), "Check the path and its permissions.");
  return bytes;
}

std::optional<std::string> try_read_file(const Path& path) {
  std::string bytes;
  if (read_bytes(path, 16 * limits::file_size, bytes)) return std::nullopt;
  return bytes;
}

std::string read_start(const Path& path, std::size_t size) {
  const OpenFile file(std::fopen(path.string().c_str(), "rb"));
  std::string bytes(size, '\0');
  bytes.resize(file ? std::fread(bytes.data(), 1, size, file.get()) : 0);
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  if (const std::error_code failure = write_bytes(path, bytes, false)) throw write_failure(path, failure);
}

void replace_file(const Path& path, std::string_view bytes) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    write_file(path, bytes);  // A device or a pipe, such as /dev/stdout, cannot be replaced.
    return;
  }
  const Path target = fs::exists(old) ? fs::canonical(path) : path;
  if (target.has_parent_path()) make_folders(target.parent_path());
  Path draft = target;
  draft += fmt::format(".{:08x}.tmp", std::random_device()());

  std::error_code failure = write_bytes(draft, bytes, true);
  if (!failure && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  if (!failure) fs::rename(draft, target, failure);
  if (failure) {
    fs::remove(draft, ignored);
    throw write_failure(path, failure);
  }
}

FileLock::FileLock(Path path) : m_path(std::move(path)), m_turn(lock_of_threads()) {
  namespace sys = llvm::sys::fs;
  while (!sys::openFileForReadWrite(m_path.string(), m_descriptor, sys::CD_OpenAlways, sys::OF_None)) {
    if (sys::lockFile(m_descriptor)) return;
    // The holder before may have removed the file that this process waited on.
    sys::file_status held;
    sys::file_status named;
    if (!sys::status(m_descriptor, held) && !sys::status(m_path.string(), named) && sys::equivalent(held, named))
      return;
    llvm::sys::Process::SafelyCloseFileDescriptor(m_descriptor);
  }
  m_descriptor = -1;
}

FileLock::~FileLock() {
  if (m_descriptor < 0) return;
  std::error_code ignored;
  fs::remove(m_path, ignored);
  llvm::sys::Process::SafelyCloseFileDescriptor(m_descriptor);
}

void make_folders(const Path& path) {
  std::error_code failure;
  fs::create_directories(path, failure);
  if (failure) throw write_failure(path, failure);
}

bool is_file(const Path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

}  // namespace tora
