#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "tora/support/error.hpp"
#include "tora/support/files.hpp"

namespace tora {

enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

/// A user's text file as valid UTF-8, with what is needed to save it the way it came. Line ends are kept.
struct TextFile {
  std::string name;  ///< As the user typed it.
  std::string text;
  Encoding encoding = Encoding::Utf8;
  bool byte_order_mark = false;

  Place place(std::size_t offset) const;

  /// `part` must be a view into `text`.
  Place place_of(std::string_view part) const { return place(static_cast<std::size_t>(part.data() - text.data())); }

  /// `text` in the file's own encoding.
  std::string encode() const;

  /// The line end that the file uses.
  std::string_view newline() const;

  /// `text` with "\n" for every kind of line end.
  std::string with_unix_newlines() const;
};

/// Takes UTF-8 and UTF-16, with or without a byte-order mark, and throws for anything else.
TextFile decode_text(std::string name, std::string bytes);

TextFile read_text(const Path& path);

/// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);

/// `text` with U+FFFD for what is not UTF-8, as a path may not be.
std::string valid_utf8(std::string_view text);

/// A file of `templates/` or `config/`, or a script of `capture`, built into the executable.
struct Resource {
  std::string_view path;
  std::string_view text;
};

std::span<const Resource> resources();

/// The start of the name of a `resource`.
inline constexpr std::string_view built_in_prefix = "built-in ";

/// The built-in file of this path, such as `config/ports.yaml`.
TextFile resource(std::string_view path);

}  // namespace tora
