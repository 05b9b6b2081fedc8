#include <algorithm>

#include "inflater.hpp"
#include "tora/support/partial_zip.hpp"

namespace tora {
namespace {

/// How far from either end of a member a read may reach.
constexpr std::uint64_t farthest = 64 * limits::mebibyte;

/// How many more packed bytes to take. Half as many again wastes little, and takes few steps.
std::uint64_t next_step(const std::string& packed, const ZipMember& member) {
  return std::min<std::uint64_t>(std::max<std::uint64_t>(packed.size() / 2, limits::mebibyte / 8),
                                 member.packed_size - packed.size());
}

/// What the last bytes of a stream stand for, from the first block that starts in them. Empty if none does.
std::string decoded_end(std::string_view packed) {
  constexpr std::size_t longest_search = limits::mebibyte;
  static const std::string unknown(std::size_t{1} << MAX_WBITS, '\0');
  Inflater inflater;
  std::string bytes;
  const auto keep = [&](std::string_view piece) { return (bytes += piece).size() <= 4 * farthest; };
  for (std::size_t at = 0; at + 1 < std::min(packed.size(), longest_search); ++at) {
    const unsigned word = static_cast<unsigned char>(packed[at]) | (static_cast<unsigned char>(packed[at + 1]) << 8U);
    for (unsigned bit = 0; bit < 8; ++bit) {
      // Skips blocks with fixed codes, since almost any bits decode as one. The header of a block that is stored or
      // has codes of its own hardly ever fits by chance.
      if (((word >> bit) & 2U) != 0) continue;
      bytes.clear();
      inflater.resume(unknown, static_cast<int>(8 - bit), static_cast<int>((word & 0xFFU) >> bit));
      if (inflater.feed(packed.substr(at + 1), keep) == Inflater::State::Ended && inflater.left() == 0) return bytes;
    }
  }
  return "";
}

}  // namespace

MemberEnds::MemberEnds(const PartialFile& zip, ZipMember member)
    : m_zip(zip), m_member(std::move(member)), m_start(start_of_data(zip, m_member)) {}

std::optional<std::string> MemberEnds::read(std::uint64_t offset, std::uint64_t count) {
  if (offset > m_member.size || count > std::min(m_member.size - offset, farthest)) return std::nullopt;
  if (m_member.method == 0)
    return m_member.size == m_member.packed_size ? std::optional(m_zip.read(m_start + offset, count)) : std::nullopt;
  const std::uint64_t from_end = m_member.size - offset;
  if (offset + count <= from_end)
    return grow_head(offset + count) ? std::optional(m_head.substr(offset, count)) : std::nullopt;
  return grow_tail(from_end) ? std::optional(m_tail.substr(m_tail.size() - from_end, count)) : std::nullopt;
}

bool MemberEnds::grow_head(std::uint64_t size) {
  while (m_head.size() < size) {
    const std::uint64_t step = next_step(m_packed_head, m_member);
    if (step == 0 || size > farthest || m_packed_head.size() > farthest) return false;
    m_packed_head += m_zip.read(m_start + m_packed_head.size(), step);
    m_head.clear();
    Inflater().feed(m_packed_head, [&](std::string_view piece) { return (m_head += piece).size() <= farthest; });
  }
  return true;
}

bool MemberEnds::grow_tail(std::uint64_t size) {
  while (m_tail.size() < size) {
    const std::uint64_t step = next_step(m_packed_tail, m_member);
    if (step == 0 || size > farthest || m_packed_tail.size() > farthest) return false;
    m_packed_tail.insert(0, m_zip.read(m_start + m_member.packed_size - m_packed_tail.size() - step, step));
    m_tail = decoded_end(m_packed_tail);
  }
  return true;
}

}  // namespace tora
