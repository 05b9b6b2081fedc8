// Any bytes are refused as a zip, or each member is refused or has the size that the directory gives it.
#include <cstdlib>

#include "tora/binary/summary.hpp"
#include "tora/support/package_metadata.hpp"
#include "tora/support/partial_zip.hpp"
#include "tora/support/version.hpp"

using namespace tora;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view bytes(data, size);
  const PartialFile zip{"input", size, [&](std::uint64_t offset, std::uint64_t count) {
                          if (offset + count > bytes.size()) std::abort();
                          return std::string(bytes.substr(offset, count));
                        }};
  for (const Requirement& each : parse_metadata(bytes).requirements) Version{{2, 10}}.satisfies(each.specifier);
  try {
    for (const ZipMember& member : members_of(zip)) {
      MemberEnds ends(zip, member);
      binary::summary_of_symbols(std::bind_front(&MemberEnds::read, &ends), member.name);
      if (read_member(zip, member).size() != member.size) std::abort();
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
