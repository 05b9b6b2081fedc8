// Finding the headers of a CUDA toolkit on this machine.
#include <algorithm>

#include "tora/install/install.hpp"

namespace tora::install {

std::vector<Path> cuda_folders_for(const Install& install) {
  const Path root = install.include.parent_path();
  std::vector<Path> prefixes;
  for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
    if (const auto value = environment(variable)) prefixes.emplace_back(*value);
  }
  prefixes.insert(prefixes.end(), {root, root.parent_path() / "nvidia", "/usr/local/cuda"});
  for (const Path& prefix : prefixes) {
    if (std::vector<Path> folders = cuda_folders_in(prefix); !folders.empty()) return folders;
  }
  return {};
}

std::vector<Path> cuda_folders_in(const Path& prefix) {
  // A toolkit has one folder, conda has one for each platform, and the wheels may have one for each library.
  std::vector<Path> parents = subfolders(prefix.filename() == "nvidia" ? prefix : prefix / "targets");
  parents.push_back(prefix);
  const auto has_runtime = [](const Path& parent) { return is_file(parent / "include/cuda_runtime_api.h"); };
  if (std::ranges::none_of(parents, has_runtime)) return {};
  std::vector<Path> folders;
  for (const Path& parent : parents) {
    for (const char* name : {"include", "include/cccl"}) {
      if (is_folder(parent / name) && (has_runtime(parent) || prefix.filename() == "nvidia"))
        folders.push_back(real_path(parent / name));
    }
  }
  return folders;
}

std::vector<int> cuda_version_in(const std::vector<Path>& folders) {
  for (const Path& folder : folders) {
    const std::string text = try_read_file(folder / "cuda_runtime_api.h").value_or("");
    const std::size_t at = text.find("#define CUDART_VERSION");
    if (at == std::string::npos) continue;
    if (const auto number = parse_integer<int>(words_in(std::string_view(text).substr(at, 64)).at(2)))
      return {*number / 1000, *number % 1000 / 10};
  }
  return {};
}

}  // namespace tora::install
