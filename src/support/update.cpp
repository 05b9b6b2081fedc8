#include "tora/support/update.hpp"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/raw_ostream.h>

#include <cerrno>
#include <chrono>
#include <map>
#include <thread>
#include <tuple>

#include "tora/support/limits.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora {
namespace {

namespace sys = llvm::sys::fs;

constexpr std::string_view lock_ending = ".tora-lock";
constexpr std::string_view draft_ending = ".tora-draft";

/// The path of a file's lock or draft. It is always the same, so that the next run finds what a killed one left.
Path hidden_beside(const Path& file, std::string_view ending) {
  constexpr std::size_t longest_name = 200;
  return file.parent_path() / fmt::format(".{}{}", file.filename().string().substr(0, longest_name), ending);
}

/// The mutex for a lock file. The system's locks belong to a whole process, and do not keep its threads apart.
std::recursive_mutex& lock_of_threads(const Path& path) {
  static std::mutex guard;
  static std::map<Path, std::recursive_mutex> mutexes;
  const std::scoped_lock lock(guard);
  return mutexes[real_path(path)];
}

/// Returns false if the file system has no locks. The system takes all threads of a process for one holder, so it
/// reports a deadlock where two processes each hold a lock that another thread of the other waits for. That passes.
bool wait_for_lock(int descriptor) {
  for (;;) {
    const std::error_code failure = sys::lockFile(descriptor);
    if (failure != std::errc::resource_deadlock_would_occur && failure != std::errc::interrupted) return !failure;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

void close_descriptor(int descriptor) { std::ignore = llvm::sys::Process::SafelyCloseFileDescriptor(descriptor); }

std::error_code write_all(int descriptor, std::string_view bytes) {
  llvm::raw_fd_ostream stream(descriptor, false, true);
  stream << bytes;
  const std::error_code failure = stream.error();
  stream.clear_error();
  return failure;
}

}  // namespace

bool is_read_only(const Path& file) {
  // The bits count even for root, who could write: they are the user's word that the file is to stay.
  const llvm::ErrorOr<sys::perms> permissions = sys::getPermissions(file.string());
  return permissions && ((*permissions & sys::all_write) == 0 || !sys::can_write(file.string()));
}

FileLock::FileLock(Path path) : m_path(std::move(path)), m_turn(lock_of_threads(m_path)) {
  const std::string name = m_path.string();
  while (!sys::is_symlink_file(name) &&
         !sys::openFileForReadWrite(name, m_descriptor, sys::CD_OpenAlways, sys::OF_None)) {
    if (!wait_for_lock(m_descriptor)) return;
    // The holder before may have removed the file that this process waited on.
    sys::file_status held;
    sys::file_status named;
    if (!sys::status(m_descriptor, held) && !sys::status(name, named, false) && sys::equivalent(held, named)) {
      std::ignore = sys::setPermissions(m_descriptor, sys::all_read | sys::all_write);  // So that other users can wait.
      return;
    }
    close_descriptor(m_descriptor);
  }
  m_descriptor = -1;
}

FileLock::~FileLock() {
  if (m_descriptor < 0) return;
  std::error_code ignored;
  std::filesystem::remove(m_path, ignored);
  close_descriptor(m_descriptor);
}

FileUpdate::FileUpdate(const Path& path) : m_named(path), m_real(real_path(path)) {
  if (descriptor_named(path) || (sys::exists(path.string()) && !is_file(path))) return;
  make_folders(m_real.parent_path());
  m_lock.emplace(hidden_beside(m_real, lock_ending));
  std::ignore = sys::remove(hidden_beside(m_real, draft_ending).string());
}

void FileUpdate::commit(std::string_view bytes) const {
  if (!m_lock) {
    // Opening /dev/stdout anew would empty the file behind it.
    const std::optional<int> open_one = descriptor_named(m_named);
    if (!open_one) return write_file(m_named, bytes);
    if (const std::error_code failure = write_all(*open_one, bytes)) throw write_failure(m_named, failure);
    return;
  }
  sys::file_status old;
  const bool existed = !sys::status(m_real.string(), old);
  if (is_read_only(m_real))
    throw environment_error({m_named.string()}, "cannot write: the file is read-only",
                            "Make it writable, or name another.");

  const std::string draft = hidden_beside(m_real, draft_ending).string();
  int descriptor = -1;
  std::error_code failure =
      sys::openFileForWrite(draft, descriptor, sys::CD_CreateNew, sys::OF_None, existed ? 0600 : 0666);
  if (failure) throw write_failure(m_named, failure);
  failure = write_all(descriptor, bytes);
  if (!failure && !sync_to_disk(descriptor)) failure = {errno, std::generic_category()};
  const bool keeps_owner = !existed || give_to(descriptor, old.getUser(), old.getGroup());
  if (existed) std::ignore = sys::setPermissions(descriptor, old.permissions());
  close_descriptor(descriptor);

  if (!failure && keeps_owner) failure = sys::rename(draft, m_real.string());
  std::ignore = sys::remove(draft);
  if (failure) throw write_failure(m_named, failure);
  // Only root can give a file away, so another user's is written in place. The draft has shown that there is room.
  if (!keeps_owner) write_file(m_real, bytes);
}

void FileUpdate::commit_under_all_names(std::string_view bytes) const {
  sys::file_status old;
  if (sys::status(m_real.string(), old) || old.getLinkCount() == 1 || is_read_only(m_real)) return commit(bytes);
  int descriptor = -1;
  std::error_code failure = sys::openFileForReadWrite(m_real.string(), descriptor, sys::CD_OpenExisting, sys::OF_None);
  if (failure) throw write_failure(m_named, failure);
  failure = write_all(descriptor, bytes);
  if (!failure) failure = sys::resize_file(descriptor, bytes.size());
  close_descriptor(descriptor);
  if (failure) throw write_failure(m_named, failure);
}

std::optional<Path> subject_of_leftover(const Path& file) {
  const std::string name = file.filename().string();
  for (const std::string_view ending : {lock_ending, draft_ending}) {
    if (name.starts_with('.') && name.ends_with(ending))
      return file.parent_path() / without_prefix(without_suffix(name, ending), ".");
  }
  return std::nullopt;
}

std::string within_size_limit(const std::string& file, std::string bytes, std::size_t limit) {
  if (bytes.size() <= limit) return bytes;
  throw input_error({file},
                    fmt::format("the file would be over the limit of {} MiB, and Tora could not read it again",
                                limit / limits::mebibyte),
                    "Nothing was written. Shorten it, or work on fewer operations.");
}

}  // namespace tora
