#include "captured.hpp"

#include <re2/re2.h>

#include <algorithm>

namespace tora::project {

std::string why_outdated(const Path& database, const std::vector<Command>& commands) {
  const auto first = std::ranges::find_if(commands, [](const Command& command) { return !command.made_from.empty(); });
  if (first == commands.end()) return "";
  const Path script = database.parent_path() / "setup.py";
  if (is_file(script) && id_of(script) != id_of(first->made_from.front())) return "it was captured in another folder";
  for (const Path& file : first->made_from) {
    std::error_code gone;
    if (std::filesystem::last_write_time(file, gone) > std::filesystem::last_write_time(database) || gone)
      return from_here(file) + " has changed after the capture";
  }
  return "";
}

Path original_of(const Command& command) {
  static const RE2 in_cache(R"(/sources/generated-[0-9a-f]{32}(/.*))", RE2::Latin1);
  std::string original;
  RE2::PartialMatch(command.file.string(), in_cache, &original);
  return original;
}

}  // namespace tora::project
