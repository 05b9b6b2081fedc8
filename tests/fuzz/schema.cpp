// Any text is refused or parsed. What parses prints to an equal schema, and can be lowered.
#include <cstdlib>

#include "tora/schema/schema.hpp"
#include "tora/verify/lowering.hpp"

using namespace tora;

namespace {

void check_schema(const schema::Schema& parsed) {
  const auto again = schema::parse_schema(to_string(parsed));
  if (!std::holds_alternative<schema::Schema>(again) || std::get<schema::Schema>(again) != parsed) std::abort();
  verify::lower({parsed});
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  if (const auto parsed = schema::parse_schema({data, size}); std::holds_alternative<schema::Schema>(parsed))
    check_schema(std::get<schema::Schema>(parsed));
  try {
    const schema::Source source = schema::parse_source(decode_text("input", {data, size}));
    for (const schema::Entry& entry : source.entries) {
      if (entry.op) check_schema(entry.op->schema);
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
