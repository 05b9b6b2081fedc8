// Any binary is refused or read, and every import, export and library that Tora finds in it is spelled there.
#include <cstdlib>

#include "tora/binary/imports.hpp"

using namespace tora;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view bytes(data, size);
  // A thin archive names other files, and bitcode is all LLVM's to read.
  if (!binary::is_binary(bytes) || contains(bytes, "!<thin>") || contains(bytes, "BC\xC0\xDE")) return 0;
  binary::Binary read;
  try {
    read = binary::read_binary("input", bytes);
  } catch (const Error&) {
    return 0;
  }
  const std::string in_lower_case = lower(bytes);
  const auto require = [&](const std::string& name) {
    if (!contains(in_lower_case, lower(name))) std::abort();
  };
  for (const binary::Linkage& part : read.parts) {
    if (part.platform.empty()) std::abort();
    for (const binary::Import& import : part.imports) require(import.symbol);
    for (const std::string& symbol : part.exports) require(symbol);
    for (const std::string& library : part.libraries) require(library);
  }
  return 0;
}
