#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tora/support/error.hpp"
#include "tora/support/limits.hpp"

namespace tora {

using Path = std::filesystem::path;

/// The bytes of a file that the user named. Throws if it cannot be read or is over the size limit.
std::string read_file(const Path& path, std::size_t limit = limits::file_size);

Error too_large(const Path& path, std::size_t limit);

/// The bytes of a file, or nothing if it cannot be read. For Tora's own files, whose loss costs only time.
std::optional<std::string> try_read_file(const Path& path);

/// At most the first `size` bytes of a file, to tell its kind.
std::string read_start(const Path& path, std::size_t size);

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// `count` bytes from `offset` on, or fewer if the file ends first.
std::string read_part(std::FILE* file, std::uint64_t offset, std::size_t count);

/// A temporary file that not even a kill leaves behind. Null if there can be none.
OpenFile nameless_file();

Error write_failure(const Path& path, std::error_code cause);

/// Writes a new file in place. Throws on any failure, a full disk among them.
void write_file(const Path& path, std::string_view bytes);

/// `.json` for `GRAPH.JSON` too, since Windows and macOS mind no case.
std::string ending_of(const Path& path);

void make_folders(const Path& path);

// Unlike std::filesystem's, these answer "no" for a path that cannot be examined.
bool is_file(const Path& path);
bool is_folder(const Path& path);

/// All that lies directly in `folder`, sorted. Empty if the folder cannot be read.
std::vector<Path> paths_in(const Path& folder);

/// The folders among those whose names start with `prefix`.
std::vector<Path> subfolders(const Path& folder, std::string_view prefix = "");

/// The paths of the files at any depth, sorted and with forward slashes. Links to folders are not followed. Throws if a
/// folder cannot be read, or vanishes meanwhile.
std::vector<std::string> files_under(const Path& folder);

/// Whether there is nothing at all at `path`. A dangling link, or a folder on the way that is closed, is something.
bool is_absent(const Path& path);

/// The absolute path without any link, also where the file that the last one names does not exist yet.
Path real_path(const Path& path);

/// How many parts two paths start with alike.
std::ptrdiff_t steps_in_common(const Path& a, const Path& b);

/// Whether `path` starts with `folder`, by spelling alone. A folder is under itself.
bool is_under(const Path& path, const Path& folder);

/// The size of a file, or of all the files under a folder. What cannot be read counts as 0, so another run may rename
/// or remove it meanwhile.
std::uintmax_t bytes_in(const Path& path);

/// Has `fill` make a folder under another name, and then puts it in place in one step, so a folder that exists is
/// whole. The draft's name is fixed: hold a lock that keeps other runs from making the same folder.
void make_whole_folder(const Path& folder, const std::function<void(const Path& draft)>& fill);

/// The way to a path from the current folder if it is under that, else the path itself.
std::string from_here(const Path& path);

/// What tells a file from all others, by whatever name it is reached: its device and its number there.
using FileId = std::pair<std::uint64_t, std::uint64_t>;
std::optional<FileId> id_of(const Path& path);

/// 1 for /dev/stdout, and likewise for any other name of one of this process's open files.
std::optional<int> descriptor_named(const Path& path);

}  // namespace tora
