#include "tora/project/own_files.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "tora/install/install.hpp"
#include "tora/project/folders.hpp"
#include "tora/support/update.hpp"

namespace tora::project {
namespace {

bool is_generated(const Path& file) {
  constexpr std::size_t telling_start = 2048;
  static const RE2 mark(R"((?im)^\W*(?://|/\*|\*|#).*(@generated|do not (edit|modify)|auto(matically)?[- ]?generated)"
                        R"(|(file|code) (is|was) generated)|^\W*(file |code )?generated (by|from)\b)",
                        RE2::Latin1);
  return is_file(file.string() + ".in") || RE2::PartialMatch(read_start(file, telling_start), mark);
}

}  // namespace

std::string OwnFiles::reason_to_leave(const Path& file) const {
  const auto has_it = std::bind_front(is_under, file);
  if (std::ranges::any_of(excluded, has_it)) return "--exclude names its file.";
  if (const auto tree = install::tree_around(file.parent_path()); tree && !tree->rest.empty())
    return "Its file is libtorch's.";
  Path nearest;
  for (const Path& path : named) {
    if (has_it(path)) nearest = std::max(nearest, path);
  }
  if (nearest.empty()) return "Its file is not under the inputs. Name that file too, or its folder.";
  bool is_of_a_build = false;
  for (Path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    const bool is_within = folder != nearest && is_under(folder, nearest);
    if (is_within && !reason_to_skip(folder).empty())
      return "Its folder is hidden, or is that of installed packages. If the file is yours, name it too.";
    is_of_a_build =
        is_of_a_build || (std::ranges::any_of(named, std::bind_front(is_under, folder)) && is_build_folder(folder));
  }
  if (is_of_a_build || is_generated(file)) return "Its file is generated. Make the edit in what generates it.";
  if (is_read_only(file) || is_read_only(file.parent_path()))
    return "Its file or its folder is read-only. Make it writable, and run this again.";
  return "";
}

}  // namespace tora::project
