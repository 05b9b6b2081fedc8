// Any snapshot is refused or usable. The input is sealed first, or the checksum would hide all that comes after it.
#include "tora/api/snapshot.hpp"

#include <cstdlib>

#include "tora/drift/diff.hpp"
#include "tora/support/hash.hpp"
#include "tora/verify/recorded.hpp"
#include "tora/verify/verdict.hpp"

using namespace tora;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string seal = ",\n \"sha256\": \"";
  std::string text(data, size);
  text.resize(std::min(text.rfind(seal), text.size()));
  text += seal + sha256_hex(text) + "\"\n}\n";
  if (size % 4 == 0) text.insert(0, " ");  // Another layout takes another path.
  api::Snapshot snapshot;
  try {
    snapshot = api::read_snapshot(decode_text("input", text), true);
  } catch (const Error&) {
    return 0;
  }
  const schema::Source source = snapshot.source.value_or(verify::recorded_source(*snapshot.release.index));
  for (const schema::Entry& entry : source.entries) {
    if (entry.op) verify::verify(*entry.op, snapshot.release);
  }
  if (snapshot.release.whole) {
    const drift::Side side = drift::side_of(snapshot.release, nullptr, {});
    drift::compare_apis(side, side);
  }
  if (api::read_snapshot({"output", api::write_snapshot(snapshot)}).release.build != snapshot.release.build)
    std::abort();
  return 0;
}
