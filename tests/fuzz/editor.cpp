// An edit to any catalog is refused or reads back as asked, and no edit at all changes no byte.
#include "tora/catalog/editor.hpp"

#include <cstdlib>

using namespace tora;

namespace {

catalog::Entries changed(catalog::Entries entries, std::size_t choice) {
  entries.try_emplace("added");
  for (auto& [name, entry] : entries) {
    if (++choice % 2 == 0) entry.enabled = !entry.enabled;
    if (choice % 3 == 0) entry.reason = entry.reason.empty() ? "a: 'b' # c" : "";
    if (choice % 5 < 2) entry.description = entry.description.empty() ? "Two\nlines" : "Word";
  }
  return entries;
}

}  // namespace

// Only the input and the edit may be refused. Any other error leaves this function, which libFuzzer takes for a crash.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string bytes(data, size);
  TextFile file;
  catalog::Entries wanted;
  try {
    file = decode_text("input", bytes);
    wanted = changed(catalog::parse_catalog(file).entries, size);
  } catch (const Error&) {
    return 0;
  }
  if (catalog::edit_catalog(file, {}).encode() != bytes) std::abort();

  TextFile edited;
  try {
    edited = catalog::edit_catalog(file, {wanted.begin(), wanted.end()});
  } catch (const Error& error) {
    if (!std::string_view(error.what()).starts_with("cannot edit safely")) throw;
    return 0;
  }
  if (catalog::parse_catalog(decode_text("output", edited.encode())).entries != wanted) std::abort();
  return 0;
}
