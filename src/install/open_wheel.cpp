#include "open_wheel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/hash.hpp"

namespace tora::install {
namespace {

/// Bytes that were damaged on their way may come whole the next time.
template <class Read>
auto at_most_twice(const Read& read) {
  try {
    return read();
  } catch (const DamagedZip&) {
    return read();
  }
}

}  // namespace

bool is_metadata(std::string_view member) {
  return member.ends_with(".dist-info/METADATA") && std::ranges::count(member, '/') == 1;
}

OpenWheel::OpenWheel(Wheel wheel, Progress progress) : m_wheel(std::move(wheel)), m_progress(std::move(progress)) {
  m_file = {shown_place(m_wheel.url), 0, std::bind_front(&OpenWheel::read, this)};
  if (is_url(m_wheel.url)) {
    m_file.size =
        m_remote.emplace(m_wheel.url, route_of_pip(), m_wheel.sha256, std::bind_front(&OpenWheel::report, this)).size();
  } else {
    m_local.reset(std::fopen(m_wheel.url.c_str(), "rb"));
    if (!m_local)
      throw environment_error({m_wheel.url}, "cannot read this wheel", "Check the path and its permissions.");
    m_file.size = std::filesystem::file_size(m_wheel.url);
  }
  m_members = at_most_twice([&] { return members_of(m_file); });
}

const ZipMember* OpenWheel::find(std::string_view name) const {
  const auto found = std::ranges::find(m_members, name, &ZipMember::name);
  return found != m_members.end() ? &*found : nullptr;
}

std::string OpenWheel::text_of(std::string_view name) const {
  const ZipMember* member = find(name);
  return member != nullptr ? at_most_twice([&] { return read_member(m_file, *member); }) : "";
}

std::string OpenWheel::metadata() const {
  const auto found = std::ranges::find_if(m_members, is_metadata, &ZipMember::name);
  return found != m_members.end() ? text_of(found->name) : "";
}

std::string OpenWheel::fingerprint() const {
  KeyBuilder key;
  for (const ZipMember& member : m_members) key.add(member.name, fmt::format("{} {}", member.size, member.crc));
  return key.digest();
}

void OpenWheel::unpack(const PlaceOf& place_of, std::string_view what) {
  std::vector<std::pair<ZipMember, Path>> files;
  std::uint64_t size = 0;
  for (const ZipMember& member : m_members) {
    Path place = place_of(member.name);
    if (place.empty()) continue;
    size += member.end - member.begin;
    files.emplace_back(member, std::move(place));
  }
  if (files.empty()) return;
  const bool is_at_hand = !m_remote || is_downloaded();
  say(fmt::format("{} {} of {} ({})", is_at_hand ? "unpacking" : "fetching", what, m_wheel.file, size_text(size)));
  at_most_twice([&] {
    m_done = 0;
    m_expected = size;
    unpack_members(m_file, files);
    m_expected = 0;
  });
}

void OpenWheel::say(const std::string& text) const {
  if (m_progress) m_progress(text);
}

std::string OpenWheel::read(std::uint64_t offset, std::uint64_t count) {
  std::string bytes = m_remote ? m_remote->read(offset, count) : read_part(m_local.get(), offset, count);
  if (bytes.size() != count) throw DamagedZip(m_file, "the file is cut short");
  if (m_expected != 0) report(std::min(m_done += count, m_expected));
  return bytes;
}

void OpenWheel::report(std::uint64_t done) {
  const auto now = std::chrono::steady_clock::now();
  if (now - m_last_report < std::chrono::seconds(3) || done < limits::mebibyte ||
      (m_expected != 0 && m_expected - done < limits::mebibyte))
    return;
  m_last_report = now;
  say(fmt::format("{}: {} of {}", m_wheel.file, size_text(done),
                  m_expected != 0 ? size_text(m_expected) : "the whole file"));
}

}  // namespace tora::install
