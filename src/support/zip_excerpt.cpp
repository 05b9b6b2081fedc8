// libarchive visits the header of every entry, which over a network means most of a wheel. So the wanted entries are
// found in the zip's directory and copied, still packed, into a zip of their own.
#include <fmt/format.h>
#include <llvm/Support/Endian.h>

#include <algorithm>
#include <vector>

#include "tora/support/archive.hpp"

namespace tora {
namespace {

namespace endian = llvm::support::endian;

// The records of a zip, and where their fields are.
namespace zip_end {
constexpr std::string_view mark = "PK\x05\x06";
constexpr std::size_t entries_here = 8, entries = 10, directory_size = 12, directory_offset = 16, size = 22;
constexpr std::size_t longest_comment = 0xFFFF;
}  // namespace zip_end
namespace zip_record {
constexpr std::string_view mark = "PK\x01\x02";
constexpr std::size_t name_size = 28, extra_size = 30, comment_size = 32, offset = 42, size = 46;
}  // namespace zip_record

struct ZipMember {
  std::string record;  ///< In the directory.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  bool is_wanted = false;
};

Error damaged_zip(const PartialFile& zip) {
  return environment_error({zip.name}, "this is no zip file, or it is damaged or over 4 GiB", "Try again later.");
}

/// In the order in which they lie in the file.
std::vector<ZipMember> members_of(const PartialFile& zip, const std::function<bool(std::string_view)>& is_wanted) {
  const std::uint64_t tail_size = std::min<std::uint64_t>(zip.size, zip_end::size + zip_end::longest_comment);
  const std::string tail = zip.read(zip.size - tail_size, tail_size);
  const std::size_t end =
      tail.size() < zip_end::size ? tail.npos : tail.rfind(zip_end::mark, tail.size() - zip_end::size);
  if (end == tail.npos) throw damaged_zip(zip);
  const std::uint64_t start = endian::read32le(&tail[end + zip_end::directory_offset]);
  const std::uint64_t size = endian::read32le(&tail[end + zip_end::directory_size]);
  if (start + size > zip.size || size > limits::file_size) throw damaged_zip(zip);

  const std::string directory = zip.read(start, size);
  std::vector<ZipMember> members;
  for (std::string_view rest = directory; !rest.empty(); rest.remove_prefix(members.back().record.size())) {
    if (rest.size() < zip_record::size || !rest.starts_with(zip_record::mark)) throw damaged_zip(zip);
    const auto field = [&](std::size_t at) -> std::size_t { return endian::read16le(&rest[at]); };
    const std::size_t length = zip_record::size + field(zip_record::name_size) + field(zip_record::extra_size) +
                               field(zip_record::comment_size);
    const std::uint64_t begin = endian::read32le(&rest[zip_record::offset]);
    if (length > rest.size() || begin > start) throw damaged_zip(zip);
    members.push_back({std::string(rest.substr(0, length)), begin, start,
                       is_wanted(rest.substr(zip_record::size, field(zip_record::name_size)))});
  }
  std::ranges::sort(members, {}, &ZipMember::begin);
  for (std::size_t i = 1; i < members.size(); ++i) members[i - 1].end = members[i].begin;
  return members;
}

}  // namespace

std::string excerpt_of_zip(const PartialFile& zip, const std::function<bool(std::string_view)>& is_wanted) {
  std::vector<ZipMember> members = members_of(zip, is_wanted);
  std::erase_if(members, [](const ZipMember& member) { return !member.is_wanted; });
  // To read over a small gap is quicker than to ask again.
  constexpr std::uint64_t small_gap = limits::mebibyte / 4;
  const auto is_far = [](const ZipMember& a, const ZipMember& b) { return b.begin - a.end > small_gap; };
  std::string excerpt;
  std::string directory;
  for (auto first = members.begin(); first != members.end();) {
    const auto last = std::min(std::adjacent_find(first, members.end(), is_far), members.end() - 1);
    const std::uint64_t begin = first->begin;
    if (excerpt.size() + (last->end - begin) > limits::excerpt_size || members.size() > UINT16_MAX) {
      throw environment_error(
          {zip.name},
          fmt::format("what is needed of it is over the limit of {} MiB", limits::excerpt_size / limits::mebibyte),
          "Check that this is the package that it should be.");
    }
    for (; first <= last; ++first) {
      endian::write32le(&first->record[zip_record::offset],
                        static_cast<std::uint32_t>(excerpt.size() + first->begin - begin));
      directory += first->record;
    }
    excerpt += zip.read(begin, last->end - begin);
  }
  std::string end(zip_end::mark);
  end.resize(zip_end::size);
  for (const std::size_t field : {zip_end::entries_here, zip_end::entries})
    endian::write16le(&end[field], static_cast<std::uint16_t>(members.size()));
  endian::write32le(&end[zip_end::directory_size], static_cast<std::uint32_t>(directory.size()));
  endian::write32le(&end[zip_end::directory_offset], static_cast<std::uint32_t>(excerpt.size()));
  return excerpt + directory + end;
}

}  // namespace tora
