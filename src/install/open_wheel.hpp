#pragma once

#include <chrono>

#include "package_index.hpp"
#include "tora/support/partial_zip.hpp"

namespace tora::install {

/// A wheel or a zip on a server or on disk, of which only the directory is read at first. It reports its progress.
class OpenWheel {
 public:
  /// Where a member goes. Empty if it is not wanted.
  using PlaceOf = std::function<Path(std::string_view name)>;

  OpenWheel(Wheel wheel, Progress progress);
  OpenWheel(const OpenWheel&) = delete;
  OpenWheel& operator=(const OpenWheel&) = delete;

  const Wheel& wheel() const { return m_wheel; }
  const PartialFile& file() const { return m_file; }
  const std::vector<ZipMember>& members() const { return m_members; }

  /// Null if it has none of that name.
  const ZipMember* find(std::string_view name) const;

  /// Empty if it has none of that name.
  std::string text_of(std::string_view name) const;
  std::string metadata() const;

  /// A digest of the members' names, sizes and CRCs: the same for the same contents, wherever they are served from.
  std::string fingerprint() const;

  /// Whether the server gave the whole file, so that more of it costs nothing now and much later.
  bool is_downloaded() const { return m_remote && m_remote->is_downloaded(); }

  /// Writes each wanted member to its place. `what` names them in the progress, as in "the headers".
  void unpack(const PlaceOf& place_of, std::string_view what);

  void say(const std::string& text) const;

 private:
  std::string read(std::uint64_t offset, std::uint64_t count);
  void report(std::uint64_t done);

  Wheel m_wheel;
  Progress m_progress;
  std::chrono::steady_clock::time_point m_last_report = std::chrono::steady_clock::now();
  std::uint64_t m_done = 0;
  std::uint64_t m_expected = 0;
  std::optional<RemoteFile> m_remote;
  OpenFile m_local;
  PartialFile m_file;
  std::vector<ZipMember> m_members;
};

bool is_metadata(std::string_view member);

}  // namespace tora::install
