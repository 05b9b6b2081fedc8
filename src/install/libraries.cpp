// Which libraries are libtorch's.
#include <algorithm>

#include "tora/install/install.hpp"

namespace tora::install {
namespace {

constexpr auto api_libraries =
    std::to_array<std::string_view>({"c10", "c10_cuda", "c10_hip", "c10_xpu", "torch", "torch_cpu", "torch_cuda",
                                     "torch_hip", "torch_xpu", "torch_python"});

/// Those that the others load for their own ends.
constexpr auto inner_libraries = std::to_array<std::string_view>(
    {"caffe2_nvrtc", "torch_cuda_cpp", "torch_cuda_cu", "torch_cuda_linalg", "torch_global_deps", "torch_nvshmem"});

}  // namespace

bool is_api_library(std::string_view name) { return std::ranges::count(api_libraries, name) != 0; }

bool is_own_library(std::string_view name) {
  return is_api_library(name) || std::ranges::count(inner_libraries, name) != 0 || name.starts_with("torch_xpu_ops");
}

bool may_be_own_library(std::string_view name) {
  return name == "torch" || name == "shm" || name.starts_with("torch_") || name.starts_with("c10") ||
         name.starts_with("caffe2");
}

bool is_own_library_at(const Path& path) {
  const std::string ending = path.extension().string();
  const bool is_in_place = path.parent_path() == "lib" || (path.parent_path() == "bin" && ending == ".dll");
  return is_in_place && (ending == ".so" || ending == ".dylib" || ending == ".dll") &&
         may_be_own_library(without_prefix(path.stem().string(), "lib"));
}

Path summary_path(const Path& library, Extent extent) {
  // Not in `lib`, where it would look like a library.
  return library.parent_path().parent_path() / "summaries" /
         (library.filename().string() + (extent == Extent::Whole ? ".whole" : ".symbols"));
}

Path stand_in_for(const Path& library, Extent extent) {
  for (const Path& file : {library, summary_path(library, Extent::Whole), summary_path(library, extent)}) {
    if (is_file(file)) return file;
  }
  return {};
}

Path readable(const Install& install, const Path& library, Extent extent) {
  if (install.summarise && stand_in_for(library, extent).empty()) install.summarise(library, extent);
  const Path file = stand_in_for(library, extent);
  return file.empty() ? library : file;
}

std::map<std::string, Path> libraries_of(const Install& install) {
  std::map<std::string, Path> libraries;
  if (!install.library) return libraries;
  for (const std::string_view name : api_libraries) {
    Path file = install.library_pattern;
    file.replace_filename(replace_all(file.filename().string(), "torch_cpu", name));
    if (is_file(file) || install.remote_libraries.contains(file.filename().string()))
      libraries.emplace(name, std::move(file));
  }
  libraries["torch_cpu"] = *install.library;
  return libraries;
}

NameSet library_files_of(const Install& install) {
  NameSet files = install.remote_libraries;
  if (!files.empty()) return files;
  const std::string ending = install.library_pattern.extension().string();
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(install.library_pattern.parent_path(), unreadable)) {
    const std::string file = entry.path().filename().string();
    if (contains(file, ending) && may_be_own_library(without_prefix(split(file, ".").front(), "lib")) && is_file(entry))
      files.insert(file);
  }
  return files;
}

}  // namespace tora::install
