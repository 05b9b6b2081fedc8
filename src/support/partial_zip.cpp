#include "tora/support/partial_zip.hpp"

#include <fmt/format.h>
#include <llvm/Support/Endian.h>

#include <algorithm>

#include "inflater.hpp"
#include "tora/support/archive.hpp"

namespace tora {
namespace {

namespace endian = llvm::support::endian;

// The records of a zip, and where their fields are.
namespace zip_end {
constexpr std::string_view mark = "PK\x05\x06";
constexpr std::size_t directory_size = 12, directory_offset = 16, size = 22, longest_comment = 0xFFFF;
}  // namespace zip_end
namespace zip64_end {
constexpr std::string_view mark = "PK\x06\x06";
constexpr std::size_t directory_size = 40, directory_offset = 48, size = 56, locator_size = 20;
}  // namespace zip64_end
namespace zip_record {
constexpr std::string_view mark = "PK\x01\x02";
constexpr std::size_t method = 10, crc = 16, packed_size = 20, plain_size = 24, name_size = 28, extra_size = 30,
                      comment_size = 32, offset = 42, size = 46;
}  // namespace zip_record
namespace zip_header {
constexpr std::string_view mark = "PK\x03\x04";
constexpr std::size_t name_size = 26, extra_size = 28, size = 30;
}  // namespace zip_header

DamagedZip no_directory(const PartialFile& zip) { return {zip, "this is no zip file, or its directory is damaged"}; }

struct Stretch {
  std::uint64_t start = 0;
  std::uint64_t size = 0;
};

Stretch directory_of(const PartialFile& zip) {
  const std::uint64_t tail_size = std::min<std::uint64_t>(zip.size, zip_end::size + zip_end::longest_comment);
  const std::string tail = zip.read(zip.size - tail_size, tail_size);
  const std::size_t end =
      tail.size() < zip_end::size ? tail.npos : tail.rfind(zip_end::mark, tail.size() - zip_end::size);
  if (end == tail.npos) throw no_directory(zip);
  if (const std::size_t back = zip64_end::size + zip64_end::locator_size;
      end >= back && tail.compare(end - back, zip64_end::mark.size(), zip64_end::mark) == 0) {
    return {endian::read64le(&tail[end - back + zip64_end::directory_offset]),
            endian::read64le(&tail[end - back + zip64_end::directory_size])};
  }
  return {endian::read32le(&tail[end + zip_end::directory_offset]),
          endian::read32le(&tail[end + zip_end::directory_size])};
}

/// A number that does not fit into its field stands in the extra field of Zip64.
void widen(ZipMember& member, std::string_view extras) {
  constexpr std::size_t heading = 4;
  while (extras.size() >= heading) {
    std::string_view field = extras.substr(heading, endian::read16le(&extras[2]));
    const bool is_zip64 = endian::read16le(&extras.front()) == 1;
    extras.remove_prefix(heading + field.size());
    for (std::uint64_t* number : {&member.size, &member.packed_size, &member.begin}) {
      if (!is_zip64 || *number != UINT32_MAX || field.size() < sizeof(*number)) continue;
      *number = endian::read64le(&field.front());
      field.remove_prefix(sizeof(*number));
    }
  }
}

/// Takes the first record off `rest`.
ZipMember take_record(const PartialFile& zip, std::string_view& rest) {
  if (rest.size() < zip_record::size || !rest.starts_with(zip_record::mark)) throw no_directory(zip);
  const std::size_t name_size = endian::read16le(&rest[zip_record::name_size]);
  const std::size_t extra_size = endian::read16le(&rest[zip_record::extra_size]);
  const std::size_t length =
      zip_record::size + name_size + extra_size + endian::read16le(&rest[zip_record::comment_size]);
  if (length > rest.size()) throw no_directory(zip);
  ZipMember member{.name = std::string(rest.substr(zip_record::size, name_size)),
                   .begin = endian::read32le(&rest[zip_record::offset]),
                   .packed_size = endian::read32le(&rest[zip_record::packed_size]),
                   .size = endian::read32le(&rest[zip_record::plain_size]),
                   .crc = endian::read32le(&rest[zip_record::crc]),
                   .method = endian::read16le(&rest[zip_record::method])};
  widen(member, rest.substr(zip_record::size + name_size, extra_size));
  rest.remove_prefix(length);
  return member;
}

DamagedZip damaged_member(const PartialFile& zip, const ZipMember& member) {
  return {zip, fmt::format("the file is damaged: {} does not fit its checksum", member.name)};
}

void decode(const PartialFile& zip, const ZipMember& member, const std::function<void(std::string_view)>& take) {
  if (member.method != 0 && member.method != Z_DEFLATED) throw damaged_member(zip, member);
  const std::uint64_t start = start_of_data(zip, member);
  std::uint64_t size = 0;
  uLong crc = 0;
  const auto count = [&](std::string_view piece) {
    size += piece.size();
    crc = crc32(crc, Inflater::bytes_of(piece), static_cast<uInt>(piece.size()));
    if (size <= member.size) take(piece);
    return size <= member.size;
  };
  Inflater inflater;
  for (std::uint64_t done = 0; done < member.packed_size; done += limits::mebibyte) {
    const std::string packed =
        zip.read(start + done, std::min<std::uint64_t>(limits::mebibyte, member.packed_size - done));
    if (member.method == 0 ? !count(packed) : inflater.feed(packed, count) == Inflater::State::Failed)
      throw damaged_member(zip, member);
  }
  if (size != member.size || crc != member.crc) throw damaged_member(zip, member);
}

/// The same file, with each read going ahead as far as `end` at most.
PartialFile reading_ahead(const PartialFile& zip, std::uint64_t end) {
  auto read = [&zip, end, start = std::uint64_t{0}, bytes = std::string()](std::uint64_t offset,
                                                                           std::uint64_t count) mutable {
    constexpr std::uint64_t most = 16 * limits::mebibyte;
    if (offset < start || offset > start + bytes.size()) {
      bytes.clear();
      start = offset;
    }
    if (offset + count > start + bytes.size()) {
      bytes.erase(0, offset - std::exchange(start, offset));
      const std::uint64_t next = start + bytes.size();
      bytes += zip.read(next, std::max(count - bytes.size(), std::min(most, end - std::min(end, next))));
    }
    return bytes.substr(offset - start, count);
  };
  return {zip.name, zip.size, std::move(read)};
}

void save_member(const PartialFile& zip, const ZipMember& member, const Path& path) {
  make_folders(path.parent_path());
  const Path draft = path.string() + ".draft";
  const auto failure = [&] { return write_failure(path, {errno, std::generic_category()}); };
  try {
    const OpenFile file(std::fopen(draft.string().c_str(), "wb"));
    if (!file) throw failure();
    decode(zip, member, [&](std::string_view piece) {
      if (std::fwrite(piece.data(), 1, piece.size(), file.get()) != piece.size()) throw failure();
    });
    if (std::fflush(file.get()) != 0) throw failure();
  } catch (const Error&) {
    std::filesystem::remove(draft);
    throw;
  }
  std::filesystem::rename(draft, path);
}

}  // namespace

DamagedZip::DamagedZip(const PartialFile& zip, const std::string& fault)
    : Error(environment_error({zip.name}, fault, "Try again later, or use another index.")) {}

std::vector<ZipMember> members_of(const PartialFile& zip) {
  const Stretch place = directory_of(zip);
  if (place.start > zip.size || place.size > std::min<std::uint64_t>(zip.size - place.start, limits::file_size))
    throw no_directory(zip);
  const std::string directory = zip.read(place.start, place.size);
  std::vector<ZipMember> members;
  for (std::string_view rest = directory; !rest.empty();) members.push_back(take_record(zip, rest));
  std::ranges::sort(members, {}, &ZipMember::begin);
  for (auto member = members.begin(); member != members.end(); ++member) {
    member->end = member + 1 == members.end() ? place.start : member[1].begin;
    if (member->begin > member->end || member->end - member->begin < zip_header::size) throw no_directory(zip);
    if (leads_outside(member->name) || member->name.find('\0') != std::string::npos)
      throw DamagedZip(zip, fmt::format("the entry '{}' leads outside the archive", member->name));
  }
  std::erase_if(members, [](const ZipMember& member) { return member.name.ends_with('/'); });
  return members;
}

std::uint64_t start_of_data(const PartialFile& zip, const ZipMember& member) {
  const std::string header = zip.read(member.begin, zip_header::size);
  if (header.size() != zip_header::size || !header.starts_with(zip_header::mark)) throw damaged_member(zip, member);
  const std::uint64_t start = member.begin + zip_header::size + endian::read16le(&header[zip_header::name_size]) +
                              endian::read16le(&header[zip_header::extra_size]);
  if (start > member.end || member.packed_size > member.end - start) throw damaged_member(zip, member);
  return start;
}

void unpack_members(const PartialFile& zip, const std::vector<std::pair<ZipMember, Path>>& files) {
  std::uint64_t total = 0;
  for (const auto& [member, path] : files) total += std::min<std::uint64_t>(member.size, limits::unpacked_size + 1);
  if (total > limits::unpacked_size) {
    throw environment_error(
        {zip.name},
        fmt::format("what is needed of it is over the limit of {} MiB", limits::unpacked_size / limits::mebibyte),
        "Check that this is the package that it should be.");
  }
  // To read over a small gap is quicker than to ask again.
  const auto is_far = [](const auto& a, const auto& b) { return b.first.begin - a.first.end > limits::mebibyte / 4; };
  for (auto first = files.begin(); first != files.end();) {
    const auto last = std::min(std::adjacent_find(first, files.end(), is_far), files.end() - 1);
    const PartialFile ahead = reading_ahead(zip, last->first.end);
    for (; first <= last; ++first) save_member(ahead, first->first, first->second);
  }
}

std::string read_member(const PartialFile& zip, const ZipMember& member) {
  if (member.size > limits::file_size) throw too_large(zip.name + "/" + member.name, limits::file_size);
  std::string bytes;
  decode(reading_ahead(zip, member.end), member, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

}  // namespace tora
