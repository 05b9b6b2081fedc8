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
  const Path relative = path.lexically_relative(folder);
  return relative.empty() || *relative.begin() == ".." ? "" : relative.generic_string();
}

/// That of the current folder is preferred, since `file` may be in a submodule.
Path repository_root(const std::string& file) {
  const Path here = real_path(".");
  const std::optional<Path> current = git_root(here);
  if (file.empty()) return current.value_or(here);
  const Path path = real_path(file);
  if (current && !path_under(*current, path).empty()) return *current;
  return git_root(path).value_or(current.value_or(path_under(here, path).empty() ? path.parent_path() : here));
}

TextFile quotable(const std::string& file) {
  try {
    return read_text(file);
  } catch (const Error&) {
    return {file, valid_utf8(try_read_file(file).value_or(""))};  // A compiler takes source in any code page.
  }
}

/// Each file is read once.
std::function<std::string(const api::Site&)> line_reader() {
  return [files = std::make_shared<std::map<std::string, std::vector<std::string>>>()](const api::Site& site) {
    if (site.line == 0) return std::string();
    const auto [file, is_new] = files->try_emplace(site.file);
    if (is_new) {
      const std::string text = quotable(site.file).with_unix_newlines();
      for (const std::string_view line : split(text, "\n")) file->second.emplace_back(line);
    }
    return site.line <= file->second.size() ? file->second[site.line - 1] : std::string();
  };
}

}  // namespace

report::Project project_of(const Run& run, const catalog::Catalog& catalog, const std::string& first_file) {
  const std::string own_catalog = catalog.is_built_in() ? "" : catalog.file;
  const Path root = repository_root(first_file.empty() ? own_catalog : first_file);
  const auto path_in_repository = [root](const std::string& file) {
    return is_file(file) ? path_under(root, real_path(file)) : "";
  };
  report::Project project{catalog, path_in_repository, "", line_reader()};

  // Without a catalog, the likeliest place where the project names its libtorch.
  std::vector<std::string> candidates{own_catalog};
  for (const char* name : {"CMakeLists.txt", "Cargo.toml", "pyproject.toml", "setup.py", "README.md"})
    candidates.push_back((root / name).string());
  std::ranges::move(run.inputs(), std::back_inserter(candidates));
  for (const std::string& candidate : candidates) {
    if (project.main_file.empty()) project.main_file = path_in_repository(candidate);
  }
  return project;
}

}  // namespace tora::engine
