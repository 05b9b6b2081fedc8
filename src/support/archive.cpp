#include "tora/support/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

namespace tora {

namespace {

class Reader {
 public:
  Reader(Path path, std::string kind, void (*set_up)(archive*)) : m_path(std::move(path)), m_kind(std::move(kind)) {
    set_up(m_handle.get());
    if (archive_read_open_filename(m_handle.get(), m_path.string().c_str(), piece_size) != ARCHIVE_OK) throw damaged();
  }

  /// The name of the next file.
  std::optional<std::string> next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_handle.get(), &entry);
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status < ARCHIVE_WARN) throw damaged();
    const char* name = archive_entry_pathname_utf8(entry);
    return name != nullptr ? name : "";
  }

  /// At most `size` of that file's.
  std::string bytes(std::size_t size) {
    std::array<char, piece_size> piece{};
    std::string all;
    for (la_ssize_t count = 1; count != 0 && all.size() < size;) {
      count = archive_read_data(m_handle.get(), piece.data(), std::min(piece.size(), size - all.size()));
      if (count < 0) throw damaged();
      all.append(piece.data(), static_cast<std::size_t>(count));
    }
    return all;
  }

 private:
  static constexpr std::size_t piece_size = 65536;

  Error damaged() const {
    return input_error({m_path.string()}, "this " + m_kind + " file is damaged or cut short",
                       "Restore it, or make it again.");
  }

  Path m_path;
  std::string m_kind;
  std::unique_ptr<archive, int (*)(archive*)> m_handle{archive_read_new(), archive_read_free};
};

}  // namespace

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
  return reader.next() ? reader.bytes(size) : "";
}

void for_each_in_zip(const Path& path, std::size_t limit, bool (*wanted)(std::string_view name),
                     const std::function<void(const std::string& name, const std::string& bytes)>& visit) {
  // By its directory, which is at the end, so that one that is cut short does not pass for a smaller one.
  Reader reader(path, "zip", [](archive* handle) { archive_read_support_format_zip_seekable(handle); });
  while (const std::optional<std::string> name = reader.next()) {
    if (!wanted(*name)) continue;
    const std::string bytes = reader.bytes(limit + 1);
    if (bytes.size() > limit) throw too_large(path / *name, limit);
    visit(*name, bytes);
  }
}

}  // namespace tora
