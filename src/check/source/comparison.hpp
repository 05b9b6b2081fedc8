#pragma once

#include "configuration.hpp"
#include "operator_drift.hpp"

// What the judges of source work on, and the judges themselves.
namespace tora::check {

/// The two parses of one file.
class ParsePair {
 public:
  /// Both readings must have a usage, and outlive this.
  ParsePair(const Pass& parsed, const Parses& parses);

  const Pass& pass;
  const Source& source;
  const clang::Reading& old_reading;
  const clang::Reading& new_reading;
  const api::Usage& before;
  const api::Usage& after;
  const api::Usage* old_with_bodies;  ///< Null unless that was asked for.

  /// The use in the old parse that one of the new parse was, or null.
  const api::Use* earlier(const api::Use& use) const;
};

/// The uses on one line, or at one place if the site has a column.
std::span<const api::Use> uses_at(const api::Usage& usage, const api::Site& site);

/// The two releases of an upgrade.
struct ReleasePair {
  ReleaseFacts& from;
  ReleaseFacts& to;
  OperatorDrift& operators;
  const FlagHints& hints;
  Baseline baseline = Baseline::Named;
  const Texts* edited = nullptr;  ///< The files that the parses did not take from the disk.
};

/// What a search of a release's headers found of the names that files lost.
struct Whereabouts {
  std::optional<std::vector<api::Entity>> found;  ///< Nothing if the search failed.
  std::vector<api::Entity> found_before;          ///< In the old release, for those that seem to have moved.
};

/// A change that an error comes from, and what it is a change of.
struct Explanation {
  std::string entity;
  rules::Change change;
};

/// Nothing unless the two parses show which change it is.
std::optional<Explanation> explain_change(const api::Diagnostic& error, const ParsePair& parses,
                                          const ReleasePair& releases);

/// What the old parse had where an error says that a name is not found, or null.
const api::Entity* lost_entity(const api::Diagnostic& error, const ParsePair& parses);

/// The names to search for, to explain the loss of this one. None for a member of a class.
std::vector<api::Entity> to_search_for(const api::Entity& lost);

/// The same for a name that no release at hand gives the file, and that another of the new one's headers may have.
std::vector<api::Entity> to_search_for(const api::Diagnostic& error);

/// The header of the new release that has the name of such an error, if the file does not include it. Else empty.
std::string unread_home_of(const api::Diagnostic& error, const ParsePair& parses, const Whereabouts& whereabouts);

/// What the new release declares elsewhere that is just like it, or null.
const api::Entity* twin_of(const api::Entity& lost, const Whereabouts& whereabouts);

/// For an error that `lost_entity` knows. The change is `DoesNotCompile` if the cause is not known.
Explanation explain_loss(const api::Diagnostic& error, const api::Entity& lost, const ParsePair& parses,
                         const ReleasePair& releases, const Whereabouts& whereabouts);

/// For a header of libtorch's that the new release lacks.
Explanation explain_lost_header(const std::string& header, const ReleasePair& releases);

/// Which header of libtorch's a file could not include. Empty if it is another's, or a header of libtorch asked for it.
std::string libtorchs_header_in(const api::Diagnostic& error, const ParsePair& parses, const ReleasePair& releases);

/// One for each header of another package that the file lacks.
std::vector<Unchecked> other_missing_headers(const ParsePair& parses, const ReleasePair& releases);

/// Where the user wrote what an error or a use of the new parse is about. Within a macro of libtorch's, that is the
/// call whose result the macro was given.
std::vector<Mention> mentions_of(const api::Diagnostic& error, const ParsePair& parses, const ReleasePair& releases);
std::vector<Mention> mentions_of(const api::Use& use, const ParsePair& parses);

/// The use that a warning of a deprecation is about, or null.
const api::Use* deprecated_use_of(const api::Diagnostic& warning, const ParsePair& parses);

Evidence evidence_of(const ParsePair& parses, const ReleasePair& releases);

// Each of these adds what it finds to the outcome.
void judge_errors(const ParsePair& parses, const ReleasePair& releases, const Whereabouts& whereabouts,
                  Outcome& outcome);
void judge_uses(const ParsePair& parses, const ReleasePair& releases, Outcome& outcome);
void judge_literals(const ParsePair& parses, const ReleasePair& releases, Outcome& outcome);

/// A symbol may come from another of the user's files, so this takes them all. Returns the limits that it met.
NameSet judge_links(const std::vector<std::pair<ParsePair, Outcome*>>& files, const ReleasePair& releases);

}  // namespace tora::check
