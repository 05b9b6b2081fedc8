#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tora/support/files.hpp"

// Reading a zip by its directory. libarchive visits the header of every entry, which over a network is most of a wheel.
namespace tora {

/// A file that is costly to read, so that only parts of it are.
struct PartialFile {
  std::string name;  ///< For messages.
  std::uint64_t size = 0;
  std::function<std::string(std::uint64_t offset, std::uint64_t count)> read;
};

struct ZipMember {
  std::string name;
  std::uint64_t begin = 0;  ///< The offset of its local header.
  std::uint64_t end = 0;    ///< The offset of the next member, or of the directory.
  std::uint64_t packed_size = 0;
  std::uint64_t size = 0;
  std::uint32_t crc = 0;
  std::uint16_t method = 0;
};

class DamagedZip : public Error {
 public:
  DamagedZip(const PartialFile& zip, const std::string& fault);
};

/// The files, in the order in which they lie. Throws if the directory is damaged, or a name leads outside the zip.
std::vector<ZipMember> members_of(const PartialFile& zip);

/// Where the packed bytes of a member start.
std::uint64_t start_of_data(const PartialFile& zip, const ZipMember& member);

// These compare the CRC of what they read.

/// Writes each member to its path, with few reads. The members must be in order. A file appears only when it is whole.
void unpack_members(const PartialFile& zip, const std::vector<std::pair<ZipMember, Path>>& files);

/// The unpacked bytes of a member. Throws if they are over the limit on a file's size.
std::string read_member(const PartialFile& zip, const ZipMember& member);

/// The bytes near the start and the end of a large member, at the cost of those alone. Deflate has no index, so the end
/// is decoded from a block that is found by trial, and with zeros for what that block repeats from before. So bytes of
/// the end may be wrong, and no CRC tells: the caller needs a checksum of its own.
class MemberEnds {
 public:
  MemberEnds(const PartialFile& zip, ZipMember member);

  /// Nothing if the part is too far from both ends, or cannot be decoded.
  std::optional<std::string> read(std::uint64_t offset, std::uint64_t count);

 private:
  bool grow_head(std::uint64_t size);
  bool grow_tail(std::uint64_t size);

  const PartialFile& m_zip;
  ZipMember m_member;
  std::uint64_t m_start;
  std::string m_packed_head;
  std::string m_packed_tail;
  std::string m_head;
  std::string m_tail;
};

}  // namespace tora
