// What a folder holds of a libtorch, in each of the layouts that it comes in.
#include "tora/install/install.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "tora/install/store.hpp"
#include "tora/support/error.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::install {
namespace {

namespace fs = std::filesystem;

std::optional<Path> find_library(const Path& root) {
  std::vector<Path> candidates{root / "lib", root / "lib64", root / "bin"};
  for (const Path& folder : subfolders(root / "lib")) {
    if (contains(folder.filename().string(), "-linux-")) candidates.push_back(folder);
  }
  for (const Path& folder : candidates) {
    for (const char* name : {"libtorch_cpu.so", "torch_cpu.dll", "libtorch_cpu.dylib"}) {
      if (is_file(folder / name)) return folder / name;
    }
  }
  return std::nullopt;
}

std::optional<Path> find_schema(const Path& root) {
  std::vector<Path> folders = package_folders(root);
  if (root.filename() == "torch") folders.push_back(root.parent_path());
  if (root.filename() == "Library") folders.push_back(root.parent_path() / "Lib/site-packages");
  for (const Path& folder : folders) {
    if (Path file = folder / packaged_schema; is_file(file)) return file;
  }
  if (Path file = root.parent_path() / schema_in_checkout; root.filename() == "torch" && is_file(file)) return file;
  return std::nullopt;
}

constexpr std::array version_headers{"torch/headeronly/version.h", "torch/csrc/api/include/torch/version.h"};

std::string read_version(const Path& include) {
  for (const char* header : version_headers) {
    const std::string text = try_read_file(include / header).value_or("");
    std::vector<std::string> numbers;
    for (const char* part : {"MAJOR", "MINOR", "PATCH"}) {
      const auto pieces = split(text, fmt::format("#define TORCH_VERSION_{} ", part));
      const std::string_view rest = pieces.size() > 1 ? trim(pieces[1]) : "";
      if (!rest.empty() && is_digit(rest[0]))
        numbers.emplace_back(rest.substr(0, rest.find_first_not_of("0123456789")));
    }
    if (numbers.size() == 3) return join(numbers, ".");
  }
  return "unknown";
}

/// The two digits that follow `mark` in a file.
std::optional<int> standard_after(std::string_view mark, const Path& file) {
  const std::string text = try_read_file(file).value_or("");
  const std::size_t at = text.find(mark);
  return at == std::string::npos ? std::nullopt : parse_integer<int>(text.substr(at + mark.size(), 2));
}

Install install_at(const Path& include) {
  const Path real_include = real_path(include);
  const Path root = include.parent_path();
  Install install{include, find_library(root), find_schema(root), read_version(include),
                  is_file(include / cuda_landmark)};
  install.identity = identity_at(include);
  if (const std::optional<Version> whole = Version::parse(install.identity.full_version))
    install.version = whole->is_final() ? whole->text() : whole->whole_text();
  install.cmake_standard = standard_after("CXX_STANDARD ", root / cmake_config);
  // The guard says "C++17 or later compatible compiler is required". Without one, CMake's word is all that there is.
  install.cxx_standard = std::max(standard_after("#error C++", include / "ATen/ATen.h"),
                                  standard_after("#error C++", include / "torch/csrc/api/include/torch/all.h"));
  if (!install.cxx_standard) install.cxx_standard = install.cmake_standard;
  install.named = {include / landmark, include / version_headers[0], include / version_headers[1],
                   install.library.value_or(Path()), install.schema_file.value_or(Path())};
  std::erase_if(install.named, [](const Path& file) { return !is_file(file); });
  // From here on, a link that is switched to another release cannot mix the two.
  install.include = real_include;
  if (install.library)
    install.library_pattern = real_path(install.library->parent_path()) / install.library->filename();
  for (std::optional<Path>* file : {&install.library, &install.schema_file}) {
    if (*file) *file = real_path(**file);
  }
  // A folder may link to the headers of a fetched release, and have libraries of its own.
  const bool has_other_libraries =
      install.library && install.library_pattern.parent_path() != real_include.parent_path() / "lib";
  if (const std::optional<Origin> origin = origin_of(real_include.parent_path()); origin && !has_other_libraries) {
    install.remote_libraries = origin->libraries;
    for (const std::string& file : origin->libraries) {
      if (contains(file, "torch_cpu."))
        install.library = install.library_pattern = real_include.parent_path() / "lib" / file;
    }
  }
  return real_path(include) == real_include ? install : install_at(include);
}

}  // namespace

std::vector<Path> package_folders(const Path& prefix) {
  std::vector<Path> folders{prefix / "site-packages", prefix / "Lib/site-packages"};
  for (const Path& python : subfolders(prefix / "lib", "python")) {
    folders.push_back(python / "site-packages");
    folders.push_back(python / "dist-packages");
  }
  return folders;
}

std::optional<Path> find_include(const Path& folder) {
  std::vector<Path> candidates{folder / "include", folder, folder / "libtorch/include", folder / "torch/include",
                               folder / "Library/include"};
  for (const Path& packages : package_folders(folder)) candidates.push_back(packages / "torch/include");
  if (folder.parent_path().filename() == "cmake") {  // Torch_DIR: share/cmake/Torch or lib/<triplet>/cmake/Torch
    for (const char* up : {"../../../include", "../../../../include"})
      candidates.push_back((folder / up).lexically_normal());
  }
  const auto found = std::ranges::find_if(candidates, [](const Path& each) { return is_file(each / landmark); });
  return found == candidates.end() ? std::nullopt : std::optional(*found);
}

Install inspect(const Location& location) {
  Path normal = fs::absolute(location.path).lexically_normal();
  if (!normal.has_filename()) normal = normal.parent_path();
  const std::optional<Path> include = find_include(normal);
  if (include) return install_at(*include);
  if (const std::optional<Checkout> checkout = unbuilt_checkout(normal)) {
    throw environment_error(
        {location.path.string()},
        fmt::format("this checkout of PyTorch {} is not built, so it has no headers", checkout->version),
        "Build it. Its schema alone serves 'diff', 'history', a 'check' of lists, and --no-verify-headers.");
  }
  throw environment_error(
      {location.path.string()},
      fmt::format("no libtorch here (from {}): {}", location.found_by,
                  is_folder(location.path) ? "found no include/ATen/Functions.h" : "no such file or folder"),
      "Name a version such as 2.14.1, 2.14 or latest, a range such as 2.8.., a libtorch zip, a torch wheel, the folder "
      "that has include/ and lib/, or a snapshot.");
}

}  // namespace tora::install
