// Which headers are libtorch's own, and what they hold besides operators.
#include <algorithm>

#include "tora/install/install.hpp"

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

}  // namespace tora::install
