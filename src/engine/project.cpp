#include "project.hpp"

#include <map>
#include <memory>

namespace tora::engine {
namespace {

std::optional<Path> git_root(const Path& path) {
  for (Path folder = path; folder != folder.parent_path(); folder = folder.parent_path()) {
    if (is_folder(folder) && !is_absent(folder / ".git")) return folder;
  }
  return std::nullopt;
}

/// Empty unless `path` is under `folder`.
std::string path_under(const Path& folder, const Path& path) {
  return is_under(path, folder) ? path.lexically_relative(folder).generic_string() : "";
}

/// The file itself, or the wheel or archive that has it as a member. Empty if there is neither.
std::string file_holding(std::string name) {
  while (!name.empty() && !is_file(name)) {
    const std::size_t member = name.find_last_of("/(");
    name.resize(member == std::string::npos ? 0 : member);
  }
  return name;
}

/// The root of the repository that has `file`. The current folder's is preferred, since `file` may be in a submodule.
Path repository_root(const std::string& file) {
  const Path here = real_path(".");
  const std::optional<Path> current = git_root(here);
  if (file.empty()) return current.value_or(here);
  const std::string holder = file_holding(file);
  const Path path = real_path(holder.empty() ? file : holder);
  if (current && !path_under(*current, path).empty()) return *current;
  return git_root(path).value_or(current.value_or(path_under(here, path).empty() ? path.parent_path() : here));
}

/// The bytes as a compiler takes them, in any code page.
std::string compiled_text(const std::string& file) {
  return TextFile{.text = try_read_file(file).value_or("")}.with_unix_newlines();
}

std::string quotable_text(const std::string& file) {
  try {
    return read_text(file).with_unix_newlines();
  } catch (const Error&) {
    return compiled_text(file);
  }
}

/// The lines of the user's files. Each file is read once.
class Lines {
 public:
  explicit Lines(std::string (*read)(const std::string&)) : m_read(read) {}

  /// Empty if there is no such line.
  std::string_view at(const api::Site& site) {
    if (site.line == 0) return {};
    const auto [file, is_new] = m_files.try_emplace(site.file);
    if (is_new) {
      const std::string text = m_read(site.file);
      for (const std::string_view line : split(text, "\n")) file->second.emplace_back(line);
    }
    return site.line <= file->second.size() ? file->second[site.line - 1] : std::string_view();
  }

 private:
  std::string (*m_read)(const std::string&);
  std::map<std::string, std::vector<std::string>> m_files;
};

/// The UTF-16 units that an editor shows: none for a byte-order mark, and a replacement for what is not UTF-8.
std::size_t utf16_length(std::string_view bytes) {
  std::size_t units = 0;
  for (const char c : valid_utf8(without_prefix(bytes, "\xEF\xBB\xBF"))) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x80 || byte >= 0xC0) ++units;
    if (byte >= 0xF0) ++units;  // It starts a character that takes a surrogate pair.
  }
  return units;
}

api::Site site_at(const std::string& file, std::size_t offset) {
  const std::string before = TextFile{.text = read_start(file, offset)}.with_unix_newlines();
  const std::vector<std::string_view> lines = split(before, "\n");
  return {file, lines.size(), lines.back().size() + 1};
}

}  // namespace

report::Project project_of(const Run& run, const catalog::Catalog& catalog, const std::string& first_file) {
  const std::string own_catalog = catalog.is_built_in() ? "" : catalog.file;
  const Path root = repository_root(first_file.empty() ? own_catalog : first_file);
  const auto in_repository = [root](const std::string& file) {
    const std::string holder = file_holding(file);
    return report::RepositoryFile{holder.empty() ? "" : path_under(root, real_path(holder)),
                                  file.substr(holder.size())};
  };
  const auto line_at = [lines = std::make_shared<Lines>(quotable_text)](const api::Site& site) {
    return valid_utf8(lines->at(site));
  };
  const auto utf16_column = [lines = std::make_shared<Lines>(compiled_text)](const api::Site& site) {
    return utf16_length(lines->at(site).substr(0, site.column - 1)) + 1;
  };
  report::Project project{catalog, in_repository, "", line_at, utf16_column, site_at};

  // Without a catalog, the likeliest place where the project names its libtorch.
  std::vector<std::string> candidates{own_catalog};
  for (const char* name : {"CMakeLists.txt", "Cargo.toml", "pyproject.toml", "setup.py", "README.md"})
    candidates.push_back((root / name).string());
  std::ranges::move(run.inputs(), std::back_inserter(candidates));
  for (const std::string& candidate : candidates) {
    if (project.main_file.empty()) project.main_file = in_repository(candidate).path;
  }
  return project;
}

}  // namespace tora::engine
