#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tora {

// These know ASCII only, whatever the locale.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_word(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
constexpr bool is_control(char c) { return static_cast<unsigned char>(c) < 0x20 || c == 0x7f; }

using NameSet = std::set<std::string, std::less<>>;

bool is_identifier(std::string_view text);
std::vector<std::string_view> words_in(std::string_view text);  ///< The runs of letters, digits and underscores.
bool contains(std::string_view text, std::string_view part);
bool is_among(std::string_view word, std::string_view list);  ///< `list` has a space between its words.
std::string_view trim(std::string_view text);
std::string_view without_prefix(std::string_view text, std::string_view prefix);
std::string_view without_suffix(std::string_view text, std::string_view suffix);
std::vector<std::string_view> split(std::string_view text, std::string_view separator);
std::vector<std::string_view> lines_of(std::string_view text);  ///< The ones that are not empty, at any line end.
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string lower(std::string_view text);

/// The words of a shell command, with quotes and escapes undone, and nothing expanded.
std::vector<std::string> shell_words(std::string_view command);

/// `word` in quotes, if a shell would otherwise split or expand it.
std::string shell_quoted(std::string_view word);

/// The runs of letters and digits, each with its first letter raised: `add.Tensor` gives `Add Tensor`.
std::string title_case(std::string_view name, std::string_view separator = " ");

/// `text` as valid UTF-8, with `stand_in` for each character that can break a line, drive a terminal or reorder what it
/// shows.
std::string replace_controls(std::string_view text, std::string (*stand_in)(char32_t));

/// With a space for each of those.
std::string one_line(std::string_view text);

/// The same, but for its line feeds.
std::string plain_lines(std::string_view text);

/// The numbers of a version, by which 2.9.1 comes before 2.10.0. Any other word in it counts as 0.
std::vector<int> version_numbers(std::string_view version);

/// "1 node", "2,641 nodes".
std::string count_of(std::size_t count, std::string_view noun);
std::string with_commas(std::size_t number);
std::string size_text(std::size_t bytes);  ///< "40 kB", "1,204 MB"

/// The candidate that `word` is most likely a misspelling of, or an empty string.
std::string nearest(std::string_view word, std::span<const std::string_view> candidates);

/// "did you mean 'x'?" where a candidate is near, else `otherwise`.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates, std::string otherwise);

/// Nothing unless all of `text` is a decimal number that fits.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, failure] = std::from_chars(std::to_address(text.begin()), end, value);
  return failure == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

template <class Range, class Projection>
std::string join(const Range& items, std::string_view separator, Projection text_of) {
  std::string joined;
  bool first = true;
  for (const auto& item : items) {
    if (!first) joined += separator;
    joined += text_of(item);
    first = false;
  }
  return joined;
}

template <class Range>
std::string join(const Range& items, std::string_view separator) {
  return join(items, separator, [](std::string_view item) { return item; });
}

}  // namespace tora
