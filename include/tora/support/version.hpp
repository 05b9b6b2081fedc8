#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tora {

/// A version as Python's packages write it: `2.16.0`, `2.17.0rc1`, `2.17.0.dev20261229+cpu`.
struct Version {
  std::vector<int> numbers;
  std::string stage;  ///< `a`, `b`, `rc` or empty.
  int of_stage = 0;
  std::optional<int> post;
  std::optional<int> dev;
  std::string local;  ///< What follows the plus sign. It has no part in the order.

  /// Nothing unless all of `text` is one.
  static std::optional<Version> parse(std::string_view text);

  bool is_final() const { return stage.empty() && !dev; }
  std::string text() const;  ///< Without the local part.
  std::string whole_text() const { return local.empty() ? text() : text() + "+" + local; }

  /// The first two numbers.
  std::pair<int, int> minor() const { return {numbers.front(), numbers.size() > 1 ? numbers[1] : 0}; }

  /// 2.10 for 2.10.1.
  Version to_minor() const { return {{minor().first, minor().second}}; }

  /// Whether it fits each clause of a specifier such as `>=2.4,!=2.5.*`. One that cannot be read fits nothing.
  bool satisfies(std::string_view specifier) const;

  std::strong_ordering operator<=>(const Version& other) const;
  bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }
};

}  // namespace tora
