#include "tora/support/gzip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

namespace tora {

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
  const auto damaged = [&] {
    return input_error({path.string()}, "this gzip file is damaged or cut short", "Restore it, or save it again.");
  };
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  archive_read_support_filter_gzip(reader.get());
  archive_read_support_format_raw(reader.get());
  std::array<char, 65536> piece{};
  archive_entry* entry = nullptr;
  if (archive_read_open_filename(reader.get(), path.string().c_str(), piece.size()) != ARCHIVE_OK ||
      archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK)
    throw damaged();
  std::string bytes;
  for (la_ssize_t count = 1; count != 0 && bytes.size() < size;) {
    count = archive_read_data(reader.get(), piece.data(), std::min(piece.size(), size - bytes.size()));
    if (count < 0) throw damaged();
    bytes.append(piece.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

}  // namespace tora
