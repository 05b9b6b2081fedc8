#pragma once

#include "tora/rules/rules.hpp"

// How a rule is written down.
namespace tora::rules {

using Ruling = std::optional<Impact>;

namespace level {
inline constexpr Severity note = Severity::Note;
inline constexpr Severity warning = Severity::Warning;
inline constexpr Severity error = Severity::Error;
}  // namespace level

/// A judge from a lambda that takes one kind of change, and perhaps the whole `Change` after it.
template <class Case, class What, class... Context>
Judge judge_of(Ruling (Case::* /*signature*/)(const What&, Context...) const) {
  return [](const Change& change) -> Ruling {
    const What* what = std::get_if<What>(&change.what);
    if (what == nullptr) return {};
    return Case()(*what, static_cast<Context>(change)...);
  };
}

/// Call it with a rule's text, and a lambda for each kind of change that the rule judges.
struct RuleList {
  std::vector<Rule> all;

  template <class... Cases>
  void operator()(Rule head, Cases... /*cases*/) {
    head.judges = {judge_of(&Cases::operator())...};
    all.push_back(std::move(head));
  }
};

void add_signature_rules(RuleList& rule);
void add_api_rules(RuleList& rule);
void add_check_rules(RuleList& rule);
void add_stable_rules(RuleList& rule);

/// An impact that is only a warning in an audit, since a binding can still be emitted.
inline Impact drift(std::string message, Callers breaks = caller::nobody) {
  return {std::move(message), level::warning, breaks};
}

// For the rules that serve both operators and the rest of the API.

/// A note of PyTorch's, with a full stop unless it is empty or ends in a link.
inline std::string as_sentence(std::string_view note) {
  note = trim(note);
  const bool is_open = !note.empty() && is_word(note.back()) && !contains(split(note, " ").back(), "://");
  return std::string(note) + (is_open ? "." : "");
}

inline constexpr const char* no_replacement =
    "Tora knows no replacement. Rewrite each use without it, or stay on an older release.";
inline constexpr const char* without_names =
    "Keep the names of dimensions in your own code, and pass dimensions by number.";

/// The remedy that suggests a name which is only Tora's guess. Empty if there is no name.
inline std::string try_instead(const std::string& nearest) {
  return nearest.empty() ? "" : "Try " + nearest + ", and check that it does what you need.";
}

Impact impact_of(const TypeReplaced& type);

}  // namespace tora::rules
