#include "inputs.hpp"

#include <algorithm>
#include <set>

#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::clang {
namespace {

/// Of a file's bytes, or of the names in a folder.
std::string digest_of(const Path& path) {
  if (!is_folder(path)) {
    const std::optional<std::string> bytes = try_read_file(path);
    return bytes ? sha256_hex(*bytes) : "absent";
  }
  std::set<std::string> names;
  std::error_code failure;
  for (std::filesystem::directory_iterator it(path, failure), end; !failure && it != end; it.increment(failure))
    names.insert(it->path().filename().string());
  return sha256_hex(join(names, "/"));
}

/// Those that come before the compiler's own, or between them.
std::set<Path> include_folders(const std::vector<std::string>& flags) {
  std::set<Path> folders{"/usr/local/include"};
  for (std::size_t i = 0; i < flags.size(); ++i) {
    for (const std::string_view option : {"-I", "-isystem", "-iquote", "--include-directory="}) {
      if (!flags[i].starts_with(option)) continue;
      folders.insert(flags[i] == option && i + 1 < flags.size() ? flags[i + 1] : flags[i].substr(option.size()));
    }
  }
  for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH"}) {
    const std::string list = environment(variable).value_or("");
    for (const std::string_view folder : split(list, ":")) folders.insert(folder);
  }
  folders.erase("");
  return folders;
}

}  // namespace

std::optional<InputFile> stamped(const std::string& path, Moment start_of_parse) {
  const std::optional<FileStamp> stamp = stamp_of(path);
  if (!stamp || stamp->changed + std::chrono::seconds(2) >= start_of_parse) return std::nullopt;
  return InputFile{path, stamp->identity};
}

InputFile record_of_folder(const std::string& path, Moment start_of_parse) {
  InputFile record = stamped(path, start_of_parse).value_or(InputFile{path});
  if (record.stamp.empty()) record.hash = digest_of(path);
  // There is no telling whether the parse saw what came meanwhile, so this record must never match.
  return stamp_of(path).value_or(FileStamp{}).changed >= start_of_parse ? InputFile{path} : record;
}

std::vector<InputFile> folders_searched(const std::vector<InputFile>& files, const std::vector<std::string>& flags,
                                        Moment start_of_parse) {
  // An #include may have named any tail of a file's path. So each run of folders in that path is a way that a search
  // could take from an include folder.
  std::set<Path> parents;
  for (const InputFile& file : files) parents.insert(Path(file.path).parent_path());
  const std::set<Path> roots = include_folders(flags);
  std::set<Path> folders = roots;
  for (const Path& parent : parents) {
    const Path steps = parent.lexically_normal().relative_path();
    for (const Path& root : roots) {
      for (auto first = steps.begin(); first != steps.end(); ++first) {
        Path folder = root;
        for (auto step = first; step != steps.end() && *step != ".." && is_folder(folder /= *step); ++step)
          folders.insert(folder);
      }
    }
  }
  folders.merge(parents);

  std::vector<InputFile> records;
  records.reserve(folders.size());
  for (const Path& folder : folders) records.push_back(record_of_folder(folder.generic_string(), start_of_parse));
  return records;
}

bool is_unchanged(const InputFile& file) {
  if (file.stamp.empty()) return digest_of(file.path) == file.hash;
  return stamp_of(file.path).value_or(FileStamp{}).identity == file.stamp;
}

}  // namespace tora::clang
