#include "tora/support/text.hpp"
#include "tora/support/text_file.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/StringSaver.h>
#include <algorithm>

namespace tora {
namespace {

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
char upper_letter(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

}  // namespace

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text[0]) && std::ranges::all_of(text, is_word);
}

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto start = text.begin(); (start = std::find_if(start, text.end(), is_word)) != text.end();)
    start +=
        static_cast<std::ptrdiff_t>(words.emplace_back(start, std::find_if_not(start, text.end(), is_word)).size());
  return words;
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

bool is_among(std::string_view word, std::string_view list) { return std::ranges::count(split(list, " "), word) != 0; }

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_prefix(std::string_view text, std::string_view prefix) {
  return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

std::string_view without_suffix(std::string_view text, std::string_view suffix) {
  return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; (start = text.find_first_not_of("\r\n", start)) != std::string_view::npos;)
    start += lines.emplace_back(text.substr(start, text.find_first_of("\r\n", start) - start)).size();
  return lines;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  return join(split(text, from), to);
}

std::vector<std::string> shell_words(std::string_view command) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(command, saver, words);
  return {words.begin(), words.end()};
}

std::string shell_quoted(std::string_view word) {
  const auto is_plain = [](char c) { return is_word(c) || contains("+,-./:=@", {&c, 1}); };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  return "'" + replace_all(word, "'", R"('\'')") + "'";
}

std::string lower(std::string_view text) {
  std::string lowered(text);
  std::ranges::transform(lowered, lowered.begin(), lower_letter);
  return lowered;
}

std::string title_case(std::string_view name, std::string_view separator) {
  std::string title;
  bool in_run = false;
  for (const char c : name) {
    const bool kept = is_letter(c) || is_digit(c);
    if (kept && !in_run && !title.empty()) title += separator;
    if (kept) title += in_run ? c : upper_letter(c);
    in_run = kept;
  }
  return title;
}

std::string replace_controls(std::string_view text, std::string (*stand_in)(char32_t)) {
  if (std::ranges::none_of(text, [](char c) { return is_control(c) || (c & '\x80') != 0; })) return std::string(text);
  const std::string valid = valid_utf8(text);
  const auto* const end = reinterpret_cast<const llvm::UTF8*>(valid.data() + valid.size());
  std::string result;
  for (const auto* next = reinterpret_cast<const llvm::UTF8*>(valid.data()); next != end;) {
    const llvm::UTF8* const start = next;
    llvm::UTF32 c = 0;
    llvm::convertUTF8Sequence(&next, end, &c, llvm::lenientConversion);
    const bool turns_text = c == 0x61C || c == 0x200E || c == 0x200F || (c >= 0x2066 && c <= 0x2069);
    const bool controls = c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) || turns_text;
    result += controls ? stand_in(c) : std::string(start, next);
  }
  return result;
}

std::string one_line(std::string_view text) {
  return replace_controls(text, [](char32_t) { return std::string(" "); });
}

std::string plain_lines(std::string_view text) {
  return replace_controls(text, [](char32_t c) { return std::string(c == '\n' ? "\n" : " "); });
}

std::string with_commas(std::size_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::vector<int> version_numbers(std::string_view version) {
  std::vector<int> numbers;
  for (const std::string_view word : words_in(version)) numbers.push_back(parse_integer<int>(word).value_or(0));
  return numbers;
}

std::string size_text(std::size_t bytes) {
  constexpr std::size_t kilo = 1000;
  return bytes < kilo * kilo ? with_commas((bytes + kilo - 1) / kilo) + " kB"
                             : with_commas(bytes / kilo / kilo) + " MB";
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string nearest(std::string_view word, std::span<const std::string_view> candidates) {
  std::string_view best;
  auto bound = static_cast<unsigned>(std::clamp<std::size_t>(word.size() / 3, word.size() < 4 ? 1 : 2, 8)) + 1;
  for (const std::string_view candidate : candidates) {
    if (const unsigned distance = llvm::StringRef(word).edit_distance_insensitive(candidate, true, bound);
        distance < bound) {
      best = candidate;
      bound = distance;
    }
  }
  return std::string(best);
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates, std::string otherwise) {
  const std::string guess = nearest(word, candidates);
  return guess.empty() ? std::move(otherwise) : fmt::format("did you mean '{}'?", guess);
}

}  // namespace tora
