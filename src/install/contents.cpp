// What an install has besides its operators.
#include <algorithm>

#include "tora/install/install.hpp"
#include "tora/support/platform.hpp"

namespace tora::install {

std::string_view header_name(std::string_view path) {
  const bool is_own =
      std::ranges::any_of(own_folders, [&](std::string_view folder) { return path.starts_with(folder); });
  return is_own ? without_prefix(path, front_end) : "";
}

std::optional<InTree> tree_around(const Path& path) {
  const Path normal = (path / "").lexically_normal().parent_path();
  for (Path outer = normal; outer.has_relative_path(); outer = outer.parent_path()) {
    if (!is_file(outer / landmark)) continue;
    const std::string rest = outer == normal ? "" : normal.lexically_relative(outer).generic_string();
    const bool is_own = rest.empty() || !header_name(rest + "/.").empty() || rest.starts_with("TH");
    return is_own || is_libtorchs_alone(outer) ? std::optional(InTree{outer, rest}) : std::nullopt;
  }
  return std::nullopt;
}

bool is_libtorchs_alone(const Path& include) {
  const Path root = real_path(include).parent_path();
  return root.filename() == "torch" || is_file(root / "build-version");
}

NameSet headers_of(const Install& install) {
  NameSet names;
  const std::size_t start = (install.include / "").generic_string().size();
  for (const std::string_view folder : own_folders) {
    for (const std::string& path : files_under(install.include / folder)) {
      const std::string_view ending = std::string_view(path).substr(path.rfind('.') + 1);
      if (ending == "h" || ending == "hpp" || ending == "cuh" || ending == "inl")
        names.emplace(header_name(std::string_view(path).substr(start)));
    }
  }
  return names;
}

NameSet stable_words_of(const Install& install) {
  NameSet words;
  for (const char* folder : {"stable/c", "inductor/aoti_torch/c", "inductor/aoti_torch/generated"}) {
    for (const std::string& file : files_under(install.include / "torch/csrc" / folder)) {
      const std::string text = try_read_file(file).value_or("");
      for (const std::string_view word : words_in(text)) words.emplace(word);
    }
  }
  return words;
}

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
