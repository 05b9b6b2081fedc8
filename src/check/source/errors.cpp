// Decides of each error of the compiler whether the upgrade is to blame, or the file was not checked.
#include <fmt/format.h>

#include <algorithm>

#include "../fingerprints.hpp"
#include "comparison.hpp"
#include "tora/check/history.hpp"

namespace tora::check {
namespace {

using api::DiagnosticKind;

std::string place_and_text(const api::Diagnostic& error) {
  return fmt::format("{}:{}: {}", Path(error.at.file).filename().string(), error.at.line, error.text);
}

bool is_for_nvcc(const clang::Flags& flags) {
  return flags.language == project::Language::Cuda && flags.compiler.is_under_nvcc;
}

/// Whether Clang may refuse it where nvcc does not, whichever release it is on.
bool may_be_only_clangs(const api::Diagnostic& error, const clang::Flags& flags) {
  if (!is_for_nvcc(flags)) return false;
  return error.kind == DiagnosticKind::WrongSide ||
         (!error.origin.file.empty() && !(error.arose_in_libtorch && error.is_in_an_instance));
}

bool is_same_error(const api::Diagnostic& a, const api::Diagnostic& b) {
  return a.at == b.at && a.kind == b.kind && a.name.leaf == b.name.leaf && a.origin.file == b.origin.file;
}

class ErrorJudge {
 public:
  ErrorJudge(const ParsePair& parses, const ReleasePair& releases, const Whereabouts& whereabouts, Outcome& outcome)
      : m_parses(parses),
        m_releases(releases),
        m_whereabouts(whereabouts),
        m_outcome(outcome),
        m_file(parses.source.flags.file.string()),
        m_fingerprints(releases.edited) {}

  void judge() {
    for (Unchecked& header : other_missing_headers(m_parses, m_releases)) {
      m_outcome.unchecked.push_back(std::move(header));
      m_lacks_a_header = m_has_given_up = true;
    }
    std::vector<const api::Diagnostic*> unexplained;
    std::set<std::pair<api::Site, std::string>> deprecations;
    for (const api::Diagnostic& error : m_parses.after.errors) {
      if (may_be_configured_away(m_parses.pass, error)) {
        note_doubt_of_flags(error);
        continue;
      }
      // Each instance of a template has its own.
      if (error.kind == DiagnosticKind::Deprecated && !deprecations.emplace(error.at, error.name.text()).second)
        continue;
      if (is_in(m_parses.before.errors, error)) {
        judge_old(error);
      } else if (!add_with_cause(error) && !m_lacks_a_header) {
        unexplained.push_back(&error);
      }
    }
    for (const api::Diagnostic* error : unexplained) judge_unexplained(*error);
    for (const api::Diagnostic& call : m_parses.after.postponed) {
      if (Problem* known = add_from_history(call)) known->is_old = is_in(m_parses.before.postponed, call);
    }
    for (const api::Diagnostic* error : m_not_libtorchs) {
      if (!follows_another(*error)) give_up_at(*error);
    }
    for (const api::Diagnostic& error : m_parses.before.errors) {
      if (!is_in(m_parses.after.errors, error) && error.kind != DiagnosticKind::Warning &&
          error.kind != DiagnosticKind::Deprecated)
        judge_mended(error);
    }
    for (const api::Diagnostic& doubt : m_parses.after.doubts) {
      if (!is_in(m_parses.before.doubts, doubt) && m_parses.after.errors.empty())
        m_outcome.add(fingerprint_of(doubt), {rules::WarningMayBeError{doubt.text}}, doubt.at, rules::Effect::Runs);
    }
  }

 private:
  static bool is_in(const std::vector<api::Diagnostic>& all, const api::Diagnostic& error) {
    return std::ranges::any_of(all, [&](const api::Diagnostic& other) { return is_same_error(error, other); });
  }

  /// Whether it only follows from an error that is reported. The parser loses its way after one, and a header's errors
  /// are all at the line that includes it.
  bool follows_another(const api::Diagnostic& error) const {
    return m_reported.contains(error.at) ||
           (error.kind == DiagnosticKind::Syntax && m_reported.contains({error.at.file, error.at.line}));
  }

  /// Marks the file as unchecked for an error that is not the release's fault. Only the first such error is named.
  void give_up_at(const api::Diagnostic& error) {
    if (std::exchange(m_has_given_up, true)) return;
    const bool is_named = m_releases.baseline == Baseline::Named;
    Unchecked& file = m_outcome.unchecked.emplace_back(Unchecked{m_file});
    if (is_for_nvcc(m_parses.source.flags)) {
      file.reason = fmt::format("Clang refuses this, and it may be what only nvcc accepts: {}.", place_and_text(error));
      file.remedy = "If nvcc does, compile the file against the release, and leave it out with --exclude.";
    } else if (is_named) {
      file.reason = fmt::format("It does not compile on {}: {}.", m_releases.from.label(), place_and_text(error));
      file.remedy = "Name a release that it builds on with --from, and give the flags of its build.";
    } else {
      file.reason = fmt::format("It has an error that libtorch does not cause: {}.", place_and_text(error));
      file.remedy = "Mend that, or give the flags of its build with a compile_commands.json or --clang-arg.";
    }
    if (const std::string command = m_releases.hints.command_for(m_parses.source); !command.empty())
      file.remedy = learn_the_flags(command);
    if (m_parses.source.is_unlisted)
      file.remedy = "Check it through a source that includes it, or leave it out with --exclude.";
  }

  void note_doubt_of_flags(const api::Diagnostic& error) {
    if (std::exchange(m_has_given_up, true)) return;
    m_outcome.unchecked.push_back(
        {m_file, fmt::format("It has an error in code that its build may skip: {}.", place_and_text(error)),
         learn_the_flags(m_releases.hints.command_for(m_parses.source))});
  }

  /// For an error that only the old release gives.
  void judge_mended(const api::Diagnostic& error) {
    if (m_releases.baseline == Baseline::Named) return give_up_at(error);
    if (!m_parses.after.errors.empty()) return;
    m_outcome.limits.insert(fmt::format(
        "Some files do not compile on {}, so name their release with --from to see what behaves differently",
        m_releases.from.label()));
  }

  /// For an error that only the new release gives, and whose cause the parses do not show.
  void judge_unexplained(const api::Diagnostic& error) {
    if (follows_another(error)) return;
    if (may_be_only_clangs(error, m_parses.source.flags)) return give_up_at(error);
    if (add_from_history(error) != nullptr) return;
    rules::DoesNotCompile line{error.text, error.origin.text()};
    const std::array versions{m_releases.from.cuda_version(), m_releases.to.cuda_version()};
    if (m_parses.source.flags.language == project::Language::Cuda && versions[0] != versions[1])
      line.toolkits = join(versions, " and ");
    add(error, {"", {line}});
  }

  Problem* add_from_history(const api::Diagnostic& error) {
    // The header that is missing may define the name.
    if (m_lacks_a_header && error.kind == DiagnosticKind::UnknownName && error.name.scope.empty()) return nullptr;
    const std::optional<rules::KnownRemoval> removal = removal_behind(error, m_releases.to.install().version);
    return removal ? &add(error, {removal->name, {*removal}}) : nullptr;
  }

  /// Whether it is about a name of libtorch's, or a call of one.
  bool is_about_libtorch(const api::Diagnostic& error) const {
    // Where no release is known to work, the user's line is to blame for what it asks of libtorch's templates.
    const bool takes_more = m_releases.baseline != Baseline::Named && !is_for_nvcc(m_parses.source.flags);
    if (!error.origin.file.empty())
      return takes_more && error.arose_in_libtorch &&
             (error.is_in_an_instance || error.kind == DiagnosticKind::ErrorDirective);
    const auto is_the_callee = [&](const api::Use& use) {
      const api::Declaration& target = m_parses.after.target_of(use);
      return use.kind != api::UseKind::Call && target.is_libtorchs() && target.entity.is_callable() &&
             (error.name.leaf == target.entity.name.leaf || error.kind == DiagnosticKind::ArgumentCount);
    };
    switch (error.kind) {
      case DiagnosticKind::UnknownName:
      case DiagnosticKind::IncompleteType:
      case DiagnosticKind::Deprecated: return error.is_in_libtorchs_scope;
      case DiagnosticKind::NoConversion: return error.names_libtorchs_type;
      case DiagnosticKind::AbstractClass:
      case DiagnosticKind::NoMatchingCall:
      case DiagnosticKind::ArgumentCount:
        return !error.members.empty() ||
               std::ranges::any_of(uses_at(m_parses.after, {error.at.file, error.at.line}), is_the_callee);
      default:
        return takes_more && (error.names_libtorchs_type || error.is_in_libtorchs_macro || error.is_in_libtorchs_scope);
    }
  }

  /// For an error that both releases give.
  void judge_old(const api::Diagnostic& error) {
    // The user's build works, so their compiler does not warn here.
    if (error.kind == DiagnosticKind::Warning && !m_parses.source.flags.compiler.is_clang()) return;
    if (Problem* known = add_from_history(error)) return void(known->is_old = true);
    const std::string header = libtorchs_header_in(error, m_parses, m_releases);
    const std::string home = unread_home_of(error, m_parses, m_whereabouts);
    if (m_parses.source.is_unlisted || m_lacks_a_header ||
        (header.empty() && home.empty() && !is_about_libtorch(error)))
      return m_not_libtorchs.push_back(&error);
    Explanation cause{
        "", {rules::DoesNotCompile{.message = error.text, .is_old = true, .is_of_a_header = !header.empty()}}};
    if (error.kind == DiagnosticKind::Deprecated) cause = of_warning(error);
    if (!home.empty())
      cause = {error.name.text(), {rules::NameLost{error.name.text(), rules::NameLost::How::NotIncluded, home}}};
    add(error, std::move(cause)).is_old = true;
  }

  Explanation of_warning(const api::Diagnostic& error) const {
    const api::Use* use = deprecated_use_of(error, m_parses);
    const std::string synonym = use != nullptr ? m_parses.after.target_of(*use).forwards_to : "";
    const bool is_deprecation = error.kind == DiagnosticKind::Deprecated;
    return {is_deprecation ? error.name.text() : "", {rules::WarningIsError{error.text, is_deprecation, synonym}}};
  }

  bool add_with_cause(const api::Diagnostic& error) {
    std::optional<Explanation> cause;
    if (const std::string header = libtorchs_header_in(error, m_parses, m_releases); !header.empty()) {
      cause = explain_lost_header(header, m_releases);
    } else if (error.kind == DiagnosticKind::Deprecated || error.kind == DiagnosticKind::Warning) {
      cause = of_warning(error);
    } else if (cause = explain_change(error, m_parses, m_releases); !cause) {
      if (const api::Entity* lost = lost_entity(error, m_parses))
        cause = explain_loss(error, *lost, m_parses, m_releases, m_whereabouts);
    }
    if (!cause || (m_lacks_a_header && cause->change.is<rules::DoesNotCompile>())) return false;
    add(error, std::move(*cause));
    return true;
  }

  Problem& add(const api::Diagnostic& error, Explanation cause) {
    m_reported.insert({error.at, {error.at.file, error.at.line}});
    if (cause.entity.empty() || cause.change.is<rules::DoesNotCompile>()) cause.entity = fingerprint_of(error);
    Problem& problem = m_outcome.add(std::move(cause.entity), cause.change, error.at, rules::Effect::Fails);
    problem.mentions = mentions_of(error, m_parses, m_releases);
    return problem;
  }

  /// A name for an error without a cause, such that a waiver covers no other.
  std::string fingerprint_of(const api::Diagnostic& error) {
    KeyBuilder key;
    key.add("error", error.id)
        .add("name", error.name.text())
        .add("types", join(error.types, ";"))
        .add("origin", Path(error.origin.file).filename().string());
    return m_fingerprints.of(error.at, std::move(key));
  }

  const ParsePair& m_parses;
  const ReleasePair& m_releases;
  const Whereabouts& m_whereabouts;
  Outcome& m_outcome;
  std::string m_file;
  std::vector<const api::Diagnostic*> m_not_libtorchs;
  bool m_has_given_up = false;
  bool m_lacks_a_header = false;  ///< Of another package. Any error may then follow from that.
  std::set<api::Site> m_reported;
  Fingerprints m_fingerprints;
};

}  // namespace

void judge_errors(const ParsePair& parses, const ReleasePair& releases, const Whereabouts& whereabouts,
                  Outcome& outcome) {
  ErrorJudge(parses, releases, whereabouts, outcome).judge();
}

}  // namespace tora::check
