#include "tora/support/files.hpp"

#include <fmt/format.h>

#include <llvm/Support/FileSystem.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <vector>

#include "tora/support/error.hpp"
#include "tora/support/limits.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Reads by pieces, since a pipe has no size to check beforehand.
std::error_code read_bytes(const Path& path, std::size_t limit, std::string& bytes) {
  const OpenFile file(std::fopen(path.string().c_str(), "rb"));
  if (!file) return last_error();
  static_cast<void>(std::setvbuf(file.get(), nullptr, _IONBF, 0));
  std::error_code no_size;
  if (const std::uintmax_t size = fs::file_size(path, no_size); !no_size && size <= limit) bytes.reserve(size);
  std::array<char, 65536> piece;  // NOLINT(*-member-init): filled before it is read
  for (std::size_t size = piece.size(); size == piece.size();) {
    size = std::fread(piece.data(), 1, piece.size(), file.get());
    if (bytes.size() + size > limit) return std::make_error_code(std::errc::file_too_large);
    bytes.append(piece.data(), size);
  }
  return std::ferror(file.get()) != 0 ? last_error() : std::error_code();
}

std::error_code write_bytes(const Path& path, std::string_view bytes) {
  OpenFile file(std::fopen(path.string().c_str(), "wb"));
  if (!file) return last_error();
  static_cast<void>(std::setvbuf(file.get(), nullptr, _IONBF, 0));
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) return last_error();
  return std::fclose(file.release()) != 0 ? last_error() : std::error_code();
}

/// `path` with the links on the way to it resolved, but not its last step.
Path with_real_folder(const Path& path) {
  std::error_code failure;
  const Path absolute = fs::absolute(path);
  const Path folder = fs::weakly_canonical(absolute.parent_path(), failure);
  return failure ? absolute : folder / absolute.filename();
}

/// `path`, then what each link leads to.
std::vector<Path> links_from(const Path& path) {
  constexpr std::size_t most_links = 40;
  std::vector<Path> steps{with_real_folder(path)};
  while (steps.size() <= most_links) {
    std::error_code no_link;
    const Path next = fs::read_symlink(steps.back(), no_link);
    if (no_link) break;
    steps.push_back(with_real_folder(steps.back().parent_path() / next));
  }
  return steps;
}

}  // namespace

Error write_failure(const Path& path, std::error_code cause) {
  return environment_error({path.string()}, "cannot write: " + cause.message(),
                           "Check the free space and the permissions there, then run this again.");
}

Error too_large(const Path& path, std::size_t limit) {
  return input_error({path.string()}, fmt::format("the file is over the limit of {} MiB", limit / limits::mebibyte),
                     "No file that Tora reads is nearly that large. Check that this is the one you meant.");
}

std::string read_file(const Path& path, std::size_t limit) {
  if (is_folder(path)) throw input_error({path.string()}, "this is a folder, not a file", "Name the file itself.");
  std::string bytes;
  const std::error_code failure = read_bytes(path, limit, bytes);
  if (failure == std::errc::file_too_large) throw too_large(path, limit);
  if (failure == std::errc::no_such_file_or_directory && !is_absent(path)) {
    throw input_error({path.string()},
                      fmt::format("cannot read: a link leads to {}, which does not exist", real_path(path).string()),
                      "Mend the link, or remove it.");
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

std::string read_part(std::FILE* file, std::uint64_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(fseeko(file, static_cast<off_t>(offset), SEEK_SET) == 0 ? std::fread(bytes.data(), 1, count, file) : 0);
  return bytes;
}

OpenFile nameless_file() {
  const TemporaryFolder folder;
  return OpenFile(std::fopen((folder.path() / "file").string().c_str(), "w+b"));
}

std::ptrdiff_t steps_in_common(const Path& a, const Path& b) {
  return std::distance(a.begin(), std::ranges::mismatch(a, b).in1);
}

bool is_under(const Path& path, const Path& folder) { return std::ranges::mismatch(folder, path).in1 == folder.end(); }

std::uintmax_t bytes_in(const Path& path) {
  std::error_code gone;
  if (!is_folder(path)) {
    const std::uintmax_t size = fs::file_size(path, gone);
    return gone || fs::is_symlink(path, gone) ? 0 : size;
  }
  std::uintmax_t total = 0;
  for (const Path& inner : paths_in(path)) total += fs::is_symlink(inner, gone) ? 0 : bytes_in(inner);
  return total;
}

void make_whole_folder(const Path& folder, const std::function<void(const Path&)>& fill) {
  const Path draft = folder.string() + ".draft";
  std::filesystem::remove_all(draft);
  try {
    make_folders(draft);
    fill(draft);
  } catch (const Error&) {
    std::filesystem::remove_all(draft);
    throw;
  }
  std::filesystem::remove_all(folder);
  std::filesystem::rename(draft, folder);
}

std::string from_here(const Path& path) {
  const Path relative = path.lexically_relative(std::filesystem::current_path());
  return relative.empty() || *relative.begin() == ".." ? path.string() : relative.generic_string();
}

std::string read_start(const Path& path, std::size_t size) {
  const OpenFile file(std::fopen(path.string().c_str(), "rb"));
  std::string bytes(size, '\0');
  bytes.resize(file ? std::fread(bytes.data(), 1, size, file.get()) : 0);
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  if (const std::error_code failure = write_bytes(path, bytes)) throw write_failure(path, failure);
}

std::string ending_of(const Path& path) { return lower(path.extension().string()); }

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

std::vector<Path> paths_in(const Path& folder) {
  std::vector<Path> found;
  std::error_code failure;
  for (fs::directory_iterator it(folder, failure), end; !failure && it != end; it.increment(failure))
    found.push_back(it->path());
  std::ranges::sort(found);
  return found;
}

std::vector<Path> subfolders(const Path& folder, std::string_view prefix) {
  std::vector<Path> found = paths_in(folder);
  std::erase_if(found,
                [&](const Path& path) { return !path.filename().string().starts_with(prefix) || !is_folder(path); });
  return found;
}

std::vector<std::string> files_under(const Path& folder) {
  std::vector<std::string> found;
  if (!is_folder(folder)) return found;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (std::error_code dangling; entry.is_regular_file(dangling)) found.push_back(entry.path().generic_string());
  }
  std::ranges::sort(found);
  return found;
}

bool is_absent(const Path& path) {
  std::error_code ignored;
  if (fs::symlink_status(path, ignored).type() != fs::file_type::not_found) return false;
  return !path.has_parent_path() || fs::exists(path.parent_path(), ignored) || is_absent(path.parent_path());
}

Path real_path(const Path& path) {
  const Path real = links_from(path).back().lexically_normal();
  return real.has_filename() ? real : real.parent_path();
}

std::optional<FileId> id_of(const Path& path) {
  llvm::sys::fs::UniqueID id{};
  if (llvm::sys::fs::getUniqueID(path.string(), id)) return std::nullopt;
  return FileId(id.getDevice(), id.getFile());
}

std::optional<int> descriptor_named(const Path& path) {
  const Path descriptors = with_real_folder("/dev/fd/0").parent_path();
  for (const Path& step : links_from(path)) {
    if (step.parent_path() == descriptors) return parse_integer<int>(step.filename().string());
  }
  return std::nullopt;
}

}  // namespace tora
