#include "tora/project/folders.hpp"

#include <algorithm>

#include "tora/install/install.hpp"

namespace tora::project {
namespace {

bool has_builders_ninja(const Path& folder) {
  const Path file = folder / "build.ninja";
  return is_file(file) && contains(read_start(file, limits::mebibyte / 16), "\npost_cflags =");
}

/// Builds go into `build`, `build/release`, `out/build/x64` or `_skbuild/linux/cmake-build`, and their like.
void add_builds_in(const Path& folder, std::size_t levels, std::vector<Path>& builds) {
  for (const Path& inner : subfolders(folder)) {
    const std::string name = lower(inner.filename().string());
    const bool is_named_so = contains(name, "build") || name == "out";
    const bool has_database = is_file(inner / "compile_commands.json") && is_absent(inner / "setup.py");
    if (is_build_folder(inner) || (is_named_so && has_database)) builds.push_back(inner);
    if (levels > 1 && (is_named_so || levels < 3) && !is_file(inner / "CMakeCache.txt"))
      add_builds_in(inner, levels - 1, builds);
  }
}

}  // namespace

bool is_of_another_project(const Path& file, const Path& root) {
  constexpr std::string_view names =
      "third_party third-party thirdparty 3rdparty 3rd_party extern external vendor _deps";
  return std::ranges::any_of(std::filesystem::absolute(file).lexically_normal().parent_path().lexically_relative(root),
                             [&](const Path& part) { return is_among(lower(part.string()), names); });
}

std::string_view reason_to_skip(const Path& folder) {
  const std::string name = folder.filename().string();
  // libtool, auditwheel and delocate put libraries into these two.
  if (name.starts_with('.') && name != ".libs" && name != ".dylibs")
    return "A hidden folder is a tool's. Name it to check it.";
  if (name == "CMakeFiles") return "It holds CMake's own files.";
  if (is_file(folder / "pyvenv.cfg") || is_folder(folder / "conda-meta"))
    return "It is an environment of installed packages. Name it to check it.";
  // A prefix may have the user's own libraries beside libtorch's.
  if (is_file(folder / install::landmark) ||
      (is_file(folder / "include" / install::landmark) && install::is_libtorchs_alone(folder / "include")))
    return "It is a libtorch.";
  return "";
}

bool is_build_folder(const Path& folder) {
  return (is_file(folder / "CMakeCache.txt") && !is_file(folder / "CMakeLists.txt")) ||
         is_folder(folder / "meson-private") ||
         (folder.filename().string().starts_with("temp.") && has_builders_ninja(folder));
}

std::vector<Path> databases_of(const Path& folder) {
  std::vector<Path> builds{folder};
  if (!is_file(folder / "compile_commands.json")) add_builds_in(folder, 3, builds);
  std::vector<Path> of_builder;
  for (const Path& build : builds) {
    if (is_file(build / "compile_commands.json")) return {build / "compile_commands.json"};
    if (has_builders_ninja(build)) of_builder.push_back(build / "build.ninja");
  }
  return of_builder;
}

HeaderFinder::HeaderFinder(const Path& root) { add_files_in(root); }

void HeaderFinder::add_files_in(const Path& folder) {
  for (const Path& path : paths_in(folder)) {
    if (is_file(path)) {
      m_files.emplace(path.filename(), path);
    } else if (std::error_code gone; !std::filesystem::is_symlink(path, gone) && reason_to_skip(path).empty()) {
      add_files_in(path);
    }
  }
}

Path HeaderFinder::folder_for(const std::string& header, const Path& includer) const {
  const std::string ending = "/" + Path(header).lexically_normal().generic_string();
  std::vector<Path> folders;
  for (auto [file, end] = m_files.equal_range(Path(header).filename()); file != end; ++file) {
    if (const std::string path = file->second.generic_string(); path.ends_with(ending))
      folders.emplace_back(without_suffix(path, ending));
  }
  const auto distance = [&](const Path& folder) {
    return std::tuple(-steps_in_common(folder, includer), std::ranges::distance(folder), folder.filename() != "include",
                      folder);
  };
  return folders.empty() ? Path() : std::ranges::min(folders, {}, distance);
}

}  // namespace tora::project
