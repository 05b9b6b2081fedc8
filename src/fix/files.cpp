// The two ways in which proven edits leave Tora.
#include <deque>

#include "tora/fix/fix.hpp"
#include "tora/support/update.hpp"

namespace tora::fix {

void write(const std::vector<MendedFile>& files) {
  std::deque<FileUpdate> turns;
  for (const MendedFile& file : files) {
    turns.emplace_back(file.path);
    // The edits of one file may need those of another, so all are written or none.
    if (try_read_file(file.path) != file.original)
      throw environment_error({from_here(file.path)}, "this file changed while Tora was proving its edits",
                              "Nothing was written. Run the command again.");
  }
  auto turn = turns.begin();
  for (const MendedFile& file : files) (turn++)->commit_under_all_names(with_edits(file.original, file.edits));
}

std::string patch_of(const std::vector<MendedFile>& files) {
  const Path here = real_path(".");
  return join(files, "", [&](const MendedFile& file) {
    return patch_for(Path(file.path).lexically_relative(here).generic_string(), file.original, file.edits);
  });
}

}  // namespace tora::fix
