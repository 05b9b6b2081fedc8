// Any compile database, build.ninja or list of operators is refused or read, and each entry of a list is on one of its
// lines.
#include <algorithm>
#include <cstdlib>

#include "tora/check/lists.hpp"
#include "tora/check/sources.hpp"

using namespace tora;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string text(data, size);
  // A response file would be read from wherever the input says.
  if (contains(text, "@") || contains(text, "opt")) return 0;
  try {
    const TextFile file = decode_text("input", text);
    if (contains(text, "directory")) {
      for (const project::Command& command : project::parse_database(file)) clang::read_flags(command, {});
    }
    if (contains(text, "post_cflags")) {
      for (const project::Command& command : project::parse_ninja(file)) clang::read_flags(command, {});
    }
    const auto lines = static_cast<std::size_t>(std::ranges::count(file.with_unix_newlines(), '\n')) + 1;
    const check::List list = check::parse_list(file);
    for (const check::List::Entry& entry : list.entries) {
      if (entry.line == 0 || entry.line > lines) std::abort();
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
