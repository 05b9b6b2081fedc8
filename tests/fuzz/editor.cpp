// An edit to any catalog is refused or reads back as asked, and no edit at all changes no byte.
#include "tora/catalog/editor.hpp"

#include <cstdlib>

using namespace tora;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string bytes(data, size);
  try {
    const TextFile file = decode_text("input", bytes);
    catalog::Entries wanted = catalog::parse_catalog(file).entries;
    if (catalog::edit_catalog(file, {}).encode() != bytes) std::abort();

    wanted.try_emplace("added");
    std::size_t choice = size;
    for (auto& [name, entry] : wanted) {
      if (++choice % 2 == 0) entry.enabled = !entry.enabled;
      if (choice % 3 == 0) entry.reason = entry.reason.empty() ? "a: 'b' # c" : "";
      if (choice % 5 < 2) entry.description = entry.description.empty() ? "Two\nlines" : "Word";
    }
    const TextFile edited = catalog::edit_catalog(file, {wanted.begin(), wanted.end()});
    if (catalog::parse_catalog(decode_text("output", edited.encode())).entries != wanted) std::abort();
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
