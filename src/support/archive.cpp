#include "tora/support/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <llvm/Support/raw_ostream.h>

#include <array>
#include <clocale>
#include <memory>

#include "tora/support/text.hpp"

namespace tora {

namespace {

/// libarchive gives a name in the encoding of the thread's locale, and none at all if that cannot spell it.
class Utf8Locale {
 public:
  Utf8Locale() : m_before(uselocale(utf8())) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(m_before); }

 private:
  static locale_t utf8() {
    static const locale_t made = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);  // NOLINT(*-misplaced-const)
    return made;
  }

  locale_t m_before;
};

class Reader final : public ArchiveEntry {
 public:
  Reader(Path path, std::string kind, void (*set_up)(archive*)) : m_path(std::move(path)), m_kind(std::move(kind)) {
    set_up(m_handle.get());
    if (archive_read_open_filename(m_handle.get(), m_path.string().c_str(), piece_size) != ARCHIVE_OK) throw damaged();
  }

  /// Moves to the next entry, if there is one.
  bool next() {
    const Utf8Locale locale;
    const int status = archive_read_next_header(m_handle.get(), &m_entry);
    if (status < ARCHIVE_WARN) throw damaged();
    if (status == ARCHIVE_EOF) return false;
    if (++m_count > limits::archive_entries) {
      throw input_error(
          {m_path.string()},
          fmt::format("this {} is over the limit of {} files", m_kind, with_commas(limits::archive_entries)),
          "No libtorch or wheel has nearly that many. Check that this is the one you meant.");
    }
    m_name = text(archive_entry_pathname(m_entry));
    m_link = text(archive_entry_symlink(m_entry)) + text(archive_entry_hardlink(m_entry));
    m_start.clear();
    return true;
  }

  std::string name() const override { return m_name.empty() ? fmt::format("entry {}", m_count) : m_name; }
  bool is_folder() const override { return archive_entry_filetype(m_entry) == AE_IFDIR; }
  std::string link() const override { return m_link; }
  std::uint64_t size() const override { return static_cast<std::uint64_t>(archive_entry_size(m_entry)); }

  std::string_view start(std::size_t size) override {
    read(size, [&](std::string_view piece) { m_start += piece; });
    return m_start;
  }

  std::string bytes() override {
    std::string all = m_start;
    read_whole([&](std::string_view piece) { all += piece; });
    return all;
  }

  void save_as(const Path& file) override {
    std::error_code failure;
    llvm::raw_fd_ostream stream(file.string(), failure);
    if (failure) throw write_failure(file, failure);
    read_whole([&](std::string_view piece) {
      (stream << piece).flush();
      failure = stream.error();
      stream.clear_error();
      if (failure) throw write_failure(file, failure);
    });
  }

  /// Hands on at most `most` bytes of the entry, and says how many there were.
  std::uint64_t read(std::uint64_t most, const std::function<void(std::string_view)>& take) {
    std::array<char, piece_size> piece;  // NOLINT(*-member-init): filled before it is read
    std::uint64_t total = 0;
    for (la_ssize_t count = 1; count != 0 && total < most; total += static_cast<std::uint64_t>(count)) {
      count = archive_read_data(m_handle.get(), piece.data(), std::min<std::uint64_t>(piece.size(), most - total));
      if (count < 0) throw damaged();
      take({piece.data(), static_cast<std::size_t>(count)});
    }
    return total;
  }

 private:
  static constexpr std::size_t piece_size = 65536;

  static std::string text(const char* characters) { return characters != nullptr ? characters : ""; }

  /// Hands on the rest of the entry. It asks for one byte too many, since libarchive compares the checksum at the end.
  void read_whole(const std::function<void(std::string_view)>& take) {
    if (m_start.size() > size() || m_start.size() + read(size() - m_start.size() + 1, take) != size()) throw damaged();
  }

  Error damaged() const {
    return input_error({m_path.string()}, "this " + m_kind + " file is damaged or cut short",
                       "Download it or make it again.");
  }

  Path m_path;
  std::string m_kind;
  std::unique_ptr<archive, int (*)(archive*)> m_handle{archive_read_new(), archive_read_free};
  archive_entry* m_entry = nullptr;
  std::size_t m_count = 0;
  std::string m_name;
  std::string m_link;
  std::string m_start;
};

}  // namespace

bool leads_outside(const std::string& name) {
  const std::string path = replace_all(name, "\\", "/");
  const Path normal = Path(path).lexically_normal();
  return path.starts_with('/') || path.find(':') == 1 || (!normal.empty() && *normal.begin() == "..");
}

std::string gzip(std::string_view bytes) {
  std::string packed;
  const auto append = [](archive* /*writer*/, void* data, const void* piece, std::size_t size) {
    static_cast<std::string*>(data)->append(static_cast<const char*>(piece), size);
    return static_cast<la_ssize_t>(size);
  };
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
  archive_entry_set_filetype(entry.get(), AE_IFREG);
  archive* const out = writer.get();
  if (archive_write_add_filter_gzip(out) != ARCHIVE_OK || archive_write_set_format_raw(out) != ARCHIVE_OK ||
      archive_write_set_options(out, "gzip:!timestamp") != ARCHIVE_OK ||
      archive_write_set_bytes_in_last_block(out, 1) != ARCHIVE_OK ||
      archive_write_open(out, &packed, nullptr, append, nullptr) != ARCHIVE_OK ||
      archive_write_header(out, entry.get()) != ARCHIVE_OK || archive_write_data(out, bytes.data(), bytes.size()) < 0 ||
      archive_write_close(out) != ARCHIVE_OK)
    throw environment_error({}, "libarchive cannot compress", "Choose a name that does not end in .gz.");
  return packed;
}

std::string gunzip(const Path& path, std::size_t size) {
  Reader reader(path, "gzip", [](archive* handle) {
    archive_read_support_filter_gzip(handle);
    archive_read_support_format_raw(handle);
  });
  std::string bytes;
  if (reader.next()) reader.read(size, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

void for_each_in_zip(const Path& path, const std::function<void(ArchiveEntry&)>& visit) {
  // By its directory, which is at the end, so that one that is cut short does not pass for a smaller one.
  Reader reader(path, "zip", [](archive* handle) { archive_read_support_format_zip_seekable(handle); });
  while (reader.next()) visit(reader);
}

void for_each_in_tar(const Path& path, const std::function<void(ArchiveEntry&)>& visit) {
  Reader reader(path, "tar", [](archive* handle) {
    archive_read_support_format_tar(handle);
    archive_read_support_filter_gzip(handle);
    archive_read_support_filter_bzip2(handle);
    archive_read_support_filter_xz(handle);
    archive_read_support_filter_zstd(handle);
  });
  while (reader.next()) visit(reader);
}

}  // namespace tora
