#include "tora/support/text_file.hpp"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/JSON.h>

#include <algorithm>
#include <vector>

#include "tora/support/text.hpp"

namespace tora {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// What is not UTF-16 becomes a byte that is not UTF-8 either, so that the caller reports both alike.
std::string from_utf16(std::string_view bytes, Encoding encoding) {
  using namespace llvm::support::endian;
  std::vector<llvm::UTF16> units(bytes.size() / 2);
  for (std::size_t i = 0; i < units.size(); ++i)
    units[i] = encoding == Encoding::Utf16Big ? read16be(&bytes[2 * i]) : read16le(&bytes[2 * i]);
  std::vector<llvm::UTF8> text(3 * units.size());
  const llvm::UTF16* from = units.data();
  llvm::UTF8* to = text.data();
  const auto outcome =
      llvm::ConvertUTF16toUTF8(&from, from + units.size(), &to, to + text.size(), llvm::strictConversion);
  return std::string(text.data(), to) + (outcome == llvm::conversionOK && bytes.size() % 2 == 0 ? "" : "\xFF");
}

std::string to_utf16(std::string_view text, Encoding encoding) {
  using namespace llvm::support::endian;
  llvm::SmallVector<llvm::UTF16> units;
  llvm::convertUTF8ToUTF16String(text, units);
  std::string bytes(2 * units.size(), '\0');
  for (std::size_t i = 0; i < units.size(); ++i)
    (encoding == Encoding::Utf16Big ? write16be : write16le)(&bytes[2 * i], units[i]);
  return bytes;
}

Encoding encoding_of(std::string_view bytes) {
  if (bytes.size() < 2) return Encoding::Utf8;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != '\0' && bytes[1] == '\0')) return Encoding::Utf16Little;
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == '\0' && bytes[1] != '\0')) return Encoding::Utf16Big;
  return Encoding::Utf8;
}

}  // namespace

std::size_t find_invalid_utf8(std::string_view text) {
  std::size_t offset = 0;
  return llvm::json::isUTF8(text, &offset) ? std::string_view::npos : offset;
}

std::string valid_utf8(std::string_view text) {
  return llvm::json::isUTF8(text) ? std::string(text) : llvm::json::fixUTF8(text);
}

Place TextFile::place(std::size_t offset) const {
  const std::string_view before = std::string_view(text).substr(0, offset);
  const std::size_t start = before.find_last_of("\r\n") + 1;
  const auto lines = std::ranges::count(before, newline().back());
  const auto columns = std::ranges::count_if(before.substr(start), [](char c) { return (c & '\xC0') != '\x80'; });
  return {name, static_cast<std::size_t>(lines) + 1, static_cast<std::size_t>(columns) + 1,
          text.substr(start, text.find_first_of("\r\n", start) - start)};
}

std::string TextFile::encode() const {
  std::string marked = byte_order_mark ? std::string(utf8_mark) + text : text;
  return encoding == Encoding::Utf8 ? marked : to_utf16(marked, encoding);
}

std::string_view TextFile::newline() const {
  const std::size_t end = text.find_first_of("\r\n");
  if (end == std::string::npos || text[end] == '\n') return "\n";
  return text.compare(end, 2, "\r\n") == 0 ? "\r\n" : "\r";
}

std::string TextFile::with_unix_newlines() const { return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n"); }

TextFile decode_text(std::string name, std::string bytes) {
  TextFile file{.name = std::move(name), .encoding = encoding_of(bytes)};
  file.text = file.encoding == Encoding::Utf8 ? std::move(bytes) : from_utf16(bytes, file.encoding);
  file.byte_order_mark = file.text.starts_with(utf8_mark);
  if (file.byte_order_mark) file.text.erase(0, utf8_mark.size());

  if (const std::size_t bad = std::min(find_invalid_utf8(file.text), file.text.find('\0')); bad != std::string::npos) {
    Place place = file.place(bad);
    place.excerpt.clear();
    throw input_error(place, "this is not UTF-8 or UTF-16 text",
                      "If it is the file you meant, save it as UTF-8. Tora does not guess a code page.");
  }
  return file;
}

TextFile read_text(const Path& path) { return decode_text(path.string(), read_file(path)); }

TextFile resource(std::string_view path) {
  const auto all = resources();
  const auto found = std::ranges::find(all, path, &Resource::path);
  if (found == all.end()) throw std::logic_error("no built-in file " + std::string(path));
  return {std::string(built_in_prefix).append(path), std::string(found->text)};
}

}  // namespace tora
