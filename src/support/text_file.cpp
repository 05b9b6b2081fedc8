#include "tora/support/text_file.hpp"

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t not_a_character = 0xFFFFFFFF;

constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }
constexpr bool is_surrogate(char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }

/// Decodes the character at `offset` and moves past it.
char32_t next_character(std::string_view text, std::size_t& offset) {
  const auto lead = static_cast<unsigned char>(text[offset++]);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return not_a_character;
  const unsigned more = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  char32_t c = lead & (0x3FU >> more);
  for (unsigned i = 0; i < more; ++i) {
    if (offset == text.size() || !is_continuation(text[offset])) return not_a_character;
    c = c << 6U | (static_cast<unsigned char>(text[offset++]) & 0x3FU);
  }
  const bool overlong = (more == 2 && c < 0x800) || (more == 3 && c < 0x10000);
  return overlong || is_surrogate(c) || c > 0x10FFFF ? not_a_character : c;
}

void append_utf8(std::string& text, char32_t c) {
  const unsigned more = (c >= 0x80 ? 1U : 0U) + (c >= 0x800 ? 1U : 0U) + (c >= 0x10000 ? 1U : 0U);
  text += static_cast<char>(more == 0 ? c : (0xFF80U >> more) | (c >> (6 * more)));
  for (unsigned i = more; i-- > 0;) text += static_cast<char>(0x80U | ((c >> (6 * i)) & 0x3FU));
}

/// A lone surrogate becomes invalid UTF-8, which the caller reports with its line.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t i) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    return big_endian ? first * 256U + second : second * 256U + first;
  };
  std::string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    char32_t c = unit(i);
    if (c >> 10U == 0x36 && i + 3 < bytes.size() && unit(i + 2) >> 10U == 0x37) {
      i += 2;
      c = 0x10000 + ((c & 0x3FFU) << 10U | (unit(i) & 0x3FFU));
    }
    append_utf8(text, c);
  }
  if (bytes.size() % 2 != 0) text += '\xFF';
  return text;
}

Encoding encoding_of(std::string_view bytes) {
  if (bytes.size() < 2) return Encoding::Utf8;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != '\0' && bytes[1] == '\0')) return Encoding::Utf16Little;
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == '\0' && bytes[1] != '\0')) return Encoding::Utf16Big;
  return Encoding::Utf8;
}

}  // namespace

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    if (next_character(text, offset) == not_a_character) return start;
  }
  return std::string_view::npos;
}

Place TextFile::place(std::size_t offset) const {
  const std::string_view before = std::string_view(text).substr(0, offset);
  const std::size_t start = before.find_last_of("\r\n") + 1;
  const auto lines = std::ranges::count(before, newline().back());
  const auto columns = std::ranges::count_if(before.substr(start), [](char c) { return !is_continuation(c); });
  return {name, static_cast<std::size_t>(lines) + 1, static_cast<std::size_t>(columns) + 1,
          text.substr(start, text.find_first_of("\r\n", start) - start)};
}

std::string TextFile::encode() const {
  std::string marked = byte_order_mark ? std::string(utf8_mark) + text : text;
  if (encoding == Encoding::Utf8) return marked;
  std::string bytes;
  const auto put = [&](char32_t unit) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes += encoding == Encoding::Utf16Big ? std::string{high, low} : std::string{low, high};
  };
  for (std::size_t offset = 0; offset < marked.size();) {
    const char32_t c = next_character(marked, offset);
    if (c >= 0x10000) put(0xD800 + ((c - 0x10000) >> 10U));
    put(c >= 0x10000 ? 0xDC00 + (c & 0x3FFU) : c);
  }
  return bytes;
}

std::string_view TextFile::newline() const {
  const std::size_t end = text.find_first_of("\r\n");
  if (end == std::string::npos || text[end] == '\n') return "\n";
  return text.compare(end, 2, "\r\n") == 0 ? "\r\n" : "\r";
}

std::string TextFile::with_unix_newlines() const { return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n"); }

TextFile decode_text(std::string name, std::string bytes) {
  if (starts_as_archive(bytes)) {
    throw input_error({name}, "this is an archive, not a text file", "Unpack it and name the file inside.");
  }
  TextFile file{.name = std::move(name), .encoding = encoding_of(bytes)};
  file.text =
      file.encoding == Encoding::Utf8 ? std::move(bytes) : from_utf16(bytes, file.encoding == Encoding::Utf16Big);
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

}  // namespace tora
