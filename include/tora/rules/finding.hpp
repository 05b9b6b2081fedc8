#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "tora/rules/rules.hpp"

namespace tora::rules {

/// A change as a rule has judged it. Unlike an `Error`, it does not stop the command.
struct Finding {
  const Rule* rule = nullptr;
  Change change;
  Severity severity = Severity::Error;
  std::string message;
  std::string fact;  ///< The message without any guess at a replacement.
  std::string gist;  ///< The fact without its subject and release, which findings on many names can share.
  std::string remedy;
  std::string cause;                  ///< Shared by findings that a reader should take as one.
  Audiences breaks;                   ///< Whom it breaks. Empty except in a diff.
  std::optional<std::string> waiver;  ///< The reason of the waiver that covers it.
  bool fails = false;                 ///< Whether it makes the command exit 1.
  Rewrite rewrite;

  bool breaks_for(std::string_view audience) const { return std::ranges::count(breaks, audience) != 0; }

  /// The cause, unless the message already says it.
  std::string further_cause() const { return cause == gist || cause == message ? "" : cause; }
};

using Findings = std::vector<Finding>;

/// A finding about something that is no operation of the source.
struct Remark {
  std::string name;
  Finding finding;
};

// These two offer each of one operator's changes to every rule. One cause gives one finding: a change in C++, in the
// entry point or in a binding goes into the finding of an earlier change that explains it.

/// A finding is an error if no code may be emitted.
Findings judge_for_audit(const Changes& changes);

/// A finding is an error if it breaks someone. `of_targets` are the audiences of all targets, in the order for reports.
Findings judge_for_diff(const Changes& changes, const Audiences& of_targets);

/// Puts the subject in place of the "It" with which a rule's message starts, and names the release if one is given.
Finding about(Finding finding, std::string_view subject, std::string_view release = "");
Findings about(Findings findings, std::string_view subject, std::string_view release = "");

/// The message without the label "qr in 2.14.1: " that `about` may put before it, for where a heading says as much.
std::string message_without_label(const Finding& finding);

/// What a check saw become of the user's own file.
enum class Effect : std::uint8_t {
  Fails,  ///< It does not compile, link or load, or it throws.
  Runs,
};

/// The finding with the severity that it has in a check: an error exactly if the file fails.
Finding with_effect(Finding finding, Effect effect);

/// The finding of a check against an older release: what that lacks was not removed, but added by `newer`.
Finding seen_going_back(Finding finding, const std::string& entity, const std::string& newer);

/// Replaces the remedy of an error with "Use `name`.", unless its kind of change comes with more exact advice.
Finding with_successor(Finding finding, const std::string& name);

/// Whether a file that runs may behave differently. What is deprecated still does the same.
bool is_a_risk(const Finding& finding);

bool has_error(const Findings& findings);
bool any_breaks(const Findings& findings, std::string_view audience);

}  // namespace tora::rules
