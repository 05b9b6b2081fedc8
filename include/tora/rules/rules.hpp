#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tora/rules/change.hpp"

namespace tora::rules {

enum class Severity : std::uint8_t { Note, Warning, Error };
std::string_view name_of(Severity severity);

/// The kinds of caller that a change can break, as a set of bits.
using Callers = unsigned;

namespace caller {
inline constexpr Callers nobody = 0;
inline constexpr Callers schema = 1U << 0U;    ///< Through the dispatcher: Python, exported models.
inline constexpr Callers source = 1U << 1U;    ///< C++ that is compiled again.
inline constexpr Callers binary = 1U << 2U;    ///< C++ that is not compiled again.
inline constexpr Callers bindings = 1U << 3U;  ///< The users of every target, whatever its surface shows.
inline constexpr Callers everyone = schema | source | binary | bindings;
}  // namespace caller

/// Names for reports and `--fail-on`: those of the callers, then one for the users of each target.
using Audiences = std::vector<std::string_view>;

/// The names of these callers. `caller::bindings` becomes the names in `of_targets`.
Audiences audiences_of(Callers callers, const Audiences& of_targets);

/// An edit to the user's source that follows from the two releases, for `--fix`. It is never a guess.
struct Rewrite {
  std::string name;           ///< A name that means the same as the finding's subject.
  std::string header;         ///< A header to include.
  bool drops_header = false;  ///< The finding is about a header, whose #include must go.
};

/// What a rule makes of one change.
struct Impact {
  std::string message;
  std::optional<Severity> in_an_audit;  ///< Where that is not the rule's usual severity.
  Callers breaks = caller::nobody;      ///< In a diff, beyond those that the rule always breaks.
  std::string cause;                    ///< Shared by findings that a reader should take as one.
  std::string remedy;                   ///< Where that is not the rule's usual one.
  std::string guess;                    ///< It follows the message, but is no part of the reason in a manifest.
  Rewrite rewrite;
};

/// A rule's judgement of one change. It returns nothing if the rule does not apply.
using Judge = std::optional<Impact> (*)(const Change&);

struct Rule {
  std::string_view id;                  ///< Stable: waivers and CI scripts hold it.
  Severity severity = Severity::Error;  ///< The usual one. In a diff, it is an error if it breaks someone.
  Callers breaks = caller::nobody;      ///< Always, unless the change shows only in C++.
  Callers may_break = caller::nobody;   ///< Depending on what the declarations and the entry point really did.
  Aspects touches = 0;                  ///< Its finding explains a broken binding that depends on one of these.
  bool silent = false;                  ///< Old code still builds or loads, and may behave differently.
  std::string_view meaning;
  std::string_view remedy;
  std::vector<Judge> judges;
};

/// The one table of rules. `tora explain` prints it.
std::span<const Rule> all_rules();
const Rule* find_rule(std::string_view id);
std::vector<std::string_view> rule_ids();

}  // namespace tora::rules
