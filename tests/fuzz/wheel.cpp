// Any bytes are refused as a zip, or give an excerpt of which the same excerpt can be made again.
#include <cstdlib>

#include "tora/support/archive.hpp"
#include "tora/support/text.hpp"

using namespace tora;

namespace {

std::string excerpt_of(std::string_view bytes) {
  const auto read = [&](std::uint64_t offset, std::uint64_t count) {
    if (offset + count > bytes.size()) std::abort();
    return std::string(bytes.substr(offset, count));
  };
  return excerpt_of_zip({"input", bytes.size(), read}, [](std::string_view name) { return !contains(name, "lib"); });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::string excerpt;
  try {
    excerpt = excerpt_of({data, size});
  } catch (const Error&) {
    return 0;
  }
  if (excerpt_of(excerpt).size() != excerpt.size()) std::abort();
  return 0;
}
