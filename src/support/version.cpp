#include "tora/support/version.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <climits>

#include "tora/support/text.hpp"

namespace tora {
namespace {

std::vector<int> padded(std::vector<int> numbers, std::size_t size) {
  numbers.resize(size);
  return numbers;
}

bool starts_like(const Version& version, const std::vector<int>& start) {
  return padded(version.numbers, start.size()) == start;
}

bool has_numbers_of(const Version& version, const Version& other) {
  return starts_like(version, padded(other.numbers, std::max(version.numbers.size(), other.numbers.size())));
}

bool satisfies_clause(const Version& version, std::string_view clause) {
  const std::string_view sign = clause.substr(0, clause.find_first_not_of("<>=!~"));
  const std::optional<Version> bound = Version::parse(without_suffix(trim(clause.substr(sign.size())), ".*"));
  if (!bound) return false;
  const bool is_equal = clause.ends_with(".*") ? starts_like(version, bound->numbers) : version == *bound;
  if (sign == "==" || sign == "===") return is_equal;
  if (sign == "!=") return !is_equal;
  if (sign == ">=") return version >= *bound;
  if (sign == "<=") return version <= *bound;
  if (sign == ">") return version > *bound;
  // `<2.17` keeps out the nightlies of 2.17 too.
  if (sign == "<") return version < *bound && !(bound->is_final() && has_numbers_of(version, *bound));
  return sign == "~=" && version >= *bound && starts_like(version, padded(bound->numbers, bound->numbers.size() - 1));
}

}  // namespace

std::optional<Version> Version::parse(std::string_view text) {
  static const RE2 form(R"((\d{1,9}(?:\.\d{1,9})*)(?:(a|b|rc)(\d{1,9}))?(?:\.post(\d{1,9}))?(?:\.dev(\d{1,9}))?)"
                        R"((?:\+([a-zA-Z0-9]+(?:[._][a-zA-Z0-9]+)*))?)");
  Version version;
  std::string numbers;
  std::string of_stage;
  std::string post;
  std::string dev;
  if (!RE2::FullMatch(std::string(text), form, &numbers, &version.stage, &of_stage, &post, &dev, &version.local))
    return std::nullopt;
  version.numbers = version_numbers(numbers);
  version.of_stage = parse_integer<int>(of_stage).value_or(0);
  version.post = parse_integer<int>(post);
  version.dev = parse_integer<int>(dev);
  return version;
}

std::string Version::text() const {
  std::string text = join(numbers, ".", [](int number) { return std::to_string(number); });
  if (!stage.empty()) text += fmt::format("{}{}", stage, of_stage);
  if (post) text += fmt::format(".post{}", *post);
  if (dev) text += fmt::format(".dev{}", *dev);
  return text;
}

std::strong_ordering Version::operator<=>(const Version& other) const {
  const std::size_t size = std::max(numbers.size(), other.numbers.size());
  const auto key_of = [size](const Version& version) {
    const bool is_nightly = version.stage.empty() && version.dev && !version.post;
    return std::tuple(padded(version.numbers, size), !is_nightly, version.stage.empty(), version.stage,
                      version.of_stage, version.post.value_or(-1), version.dev.value_or(INT_MAX));
  };
  return key_of(*this) <=> key_of(other);
}

bool Version::satisfies(std::string_view specifier) const {
  return std::ranges::all_of(split(specifier, ","), [&](std::string_view clause) {
    return trim(clause).empty() || satisfies_clause(*this, trim(clause));
  });
}

}  // namespace tora
