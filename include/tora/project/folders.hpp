#pragma once

#include <map>

#include "tora/support/files.hpp"
#include "tora/support/text.hpp"

// What the folders of a user's project are for.
namespace tora::project {

/// Whether it lies in a folder such as `third_party` below `root`.
bool is_of_another_project(const Path& file, const Path& root);

/// Why nothing in a folder can matter, or an empty string.
std::string_view reason_to_skip(const Path& folder);

/// Whether it holds what CMake, Meson or PyTorch's builder wrote.
bool is_build_folder(const Path& folder);

/// The folder's own compile_commands.json, else that of a build in it, else each build.ninja that PyTorch's builder
/// left.
std::vector<Path> databases_of(const Path& folder);

/// Finds the folders that a project's own includes start from.
class HeaderFinder {
 public:
  explicit HeaderFinder(const Path& root);

  /// The folder from which `header` leads to a file. Of several, the nearest to the includer. Empty if there is none.
  Path folder_for(const std::string& header, const Path& includer) const;

 private:
  void add_files_in(const Path& folder);

  std::multimap<Path, Path> m_files;  ///< By their last parts.
};

}  // namespace tora::project
