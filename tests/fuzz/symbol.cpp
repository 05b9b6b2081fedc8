// Any symbol's name has parts, each of its parameters reads as a type, and one that is not mangled stays as it is.
// As a string of a library, it is no schema, or starts with the name that it is known by.
#include <cstdlib>

#include "tora/api/runtime.hpp"
#include "tora/api/type.hpp"
#include "tora/binary/symbols.hpp"

using namespace tora;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string symbol(data, size);
  const binary::Demangled parts = binary::demangle(symbol);
  if (!binary::is_mangled(symbol) && parts.text != symbol) std::abort();
  for (const std::string& spelling : parts.parameters.value_or(std::vector<std::string>())) api::read_type(spelling);
  for (const auto& [name, schema] : api::schemas_in({symbol}, [](std::string_view) { return false; })) {
    if (!schema.starts_with(name + "(")) std::abort();
  }
  if (!contains(symbol, api::pybind11_name_in(symbol))) std::abort();
  return 0;
}
