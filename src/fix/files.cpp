// The two ways in which proven edits leave Tora.
#include <algorithm>

#include "tora/fix/fix.hpp"
#include "tora/support/update.hpp"

namespace tora::fix {

namespace {

void require_original(const MendedFile& file) {
  if (file.is_new ? !is_absent(file.path) : read_file(file.path) != file.original)
    throw environment_error({from_here(file.path)}, "this file changed while Tora was proving its edits",
                            "Run the command again.");
}

}  // namespace

void write(const std::vector<MendedFile>& files) {
  std::vector<std::string> written;
  try {
    // The edits of one file may need those of another.
    std::ranges::for_each(files, require_original);
    for (const MendedFile& file : files) {
      const FileUpdate turn(file.path);
      require_original(file);
      turn.commit_under_all_names(with_edits(file.original, file.edits));
      written.push_back(from_here(file.path));
    }
  } catch (const Error& error) {
    const std::string state = written.empty() ? "Nothing was written." : "Already edited: " + join(written, ", ") + ".";
    throw Error(error.kind(), error.place(), error.what(), state + " " + error.remedy());
  }
}

std::string patch_of(const std::vector<MendedFile>& files) {
  const Path here = real_path(".");
  return join(files, "", [&](const MendedFile& file) {
    const std::string name = Path(file.path).lexically_relative(here).generic_string();
    return file.is_new ? patch_that_creates(name, with_edits("", file.edits))
                       : patch_for(name, file.original, file.edits);
  });
}

}  // namespace tora::fix
