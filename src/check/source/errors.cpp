// Decides of each error of the compiler whether the upgrade is to blame, or the file was not checked.
#include <fmt/format.h>

#include <algorithm>

#include "../fingerprints.hpp"
#include "comparison.hpp"

namespace tora::check {
namespace {

using api::DiagnosticKind;

std::string place_and_text(const api::Diagnostic& error) {
  return fmt::format("{}:{}: {}", Path(error.at.file).filename().string(), error.at.line, error.text);
}

/// Which header of libtorch's a file could not include. Empty if it is another's, or a header of libtorch asked for it.
std::string libtorchs_header_in(const api::Diagnostic& error, const ParsePair& parses, const ReleasePair& releases) {
  const std::string& name = error.name.leaf;
  if (error.kind != DiagnosticKind::MissingHeader || error.arose_in_libtorch) return "";
  if (!install::header_name(name).empty() || name.starts_with("TH/") || name.starts_with("THC/")) return name;
  // The flags may name a folder within libtorch's.
  for (const std::string& header : releases.from.headers()) {
    if (header.ends_with("/" + name) && parses.old_reading.has_read(header) && !releases.to.headers().contains(header))
      return header;
  }
  return "";
}

Unchecked for_missing_header(const api::Diagnostic& error, const std::string& file) {
  const std::string& name = error.name.leaf;
  const auto starts = [&](std::string_view start) { return name.starts_with(start); };
  const auto leads_into_one = [&](std::string_view folder) { return contains(name, "include/" + std::string(folder)); };
  if (std::ranges::any_of(install::own_folders, leads_into_one)) {
    return {file, fmt::format("It includes '{}', a header of one libtorch, by its path.", name),
            "Name the header from libtorch's include folder, as in <ATen/ATen.h>."};
  }
  const bool is_cudas =
      std::ranges::any_of(std::array{"cuda", "cub", "cus", "cur", "cudnn", "crt/", "nv", "thrust/"}, starts);
  return {file, fmt::format("The header '{}' was not found.", name),
          is_cudas ? "Set CUDA_HOME to a toolkit that has it; no GPU is needed."
                   : "Name its folder, as in --clang-arg=-I<folder>. If the build writes it, build first."};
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
        m_file(parses.source.flags.file.string()) {}

  void judge() {
    for (const api::Usage* usage : {&m_parses.before, &m_parses.after}) {
      for (const api::Diagnostic& error : usage->errors) {
        if (error.kind == DiagnosticKind::MissingHeader && libtorchs_header_in(error, m_parses, m_releases).empty() &&
            !m_unchecked)
          m_unchecked = for_missing_header(error, m_file);
      }
    }
    m_lacks_a_header = m_unchecked.has_value();
    std::vector<const api::Diagnostic*> unexplained;
    std::set<std::pair<api::Site, std::string>> deprecations;
    for (const api::Diagnostic& error : m_parses.after.errors) {
      // Each instance of a template has its own.
      if (error.kind == DiagnosticKind::Deprecated && !deprecations.emplace(error.at, error.name.text()).second)
        continue;
      if (is_in(m_parses.before.errors, error)) {
        judge_old(error);
      } else if (!add_with_cause(error) && !m_lacks_a_header) {
        unexplained.push_back(&error);
      }
    }
    for (const api::Diagnostic* error : unexplained) {
      // The parser loses its way after an error, and a header's errors are all at the line that includes it.
      const bool follows = m_reported.contains(error->at) || (error->kind == DiagnosticKind::Syntax &&
                                                              m_reported.contains({error->at.file, error->at.line}));
      if (!follows) add(*error, {"", {rules::DoesNotCompile{error->text, error->origin.text()}}});
    }
    for (const api::Diagnostic& error : m_parses.before.errors) {
      if (!is_in(m_parses.after.errors, error) && error.kind != DiagnosticKind::Warning &&
          error.kind != DiagnosticKind::Deprecated)
        give_up_at(error);
    }
    for (const api::Diagnostic& doubt : m_parses.after.doubts) {
      if (!is_in(m_parses.before.doubts, doubt) && m_parses.after.errors.empty())
        m_outcome.add(fingerprint_of(doubt), {rules::WarningMayBeError{doubt.text}}, doubt.at, rules::Effect::Runs);
    }
    if (m_unchecked) m_outcome.unchecked.push_back(*m_unchecked);
  }

 private:
  static bool is_in(const std::vector<api::Diagnostic>& all, const api::Diagnostic& error) {
    return std::ranges::any_of(all, [&](const api::Diagnostic& other) { return is_same_error(error, other); });
  }

  void give_up_at(const api::Diagnostic& error) {
    if (m_unchecked) return;
    m_unchecked = {
        m_file, fmt::format("It does not compile on {}: {}.", m_releases.from.label(), place_and_text(error)),
        m_parses.source.is_unlisted ? "Check it through a source that includes it, or leave it out with --exclude."
                                    : "Name a release that it builds on with --from, and give the flags of its build."};
  }

  /// Whether it is about a name of libtorch's, or a call of one.
  bool is_about_libtorch(const api::Diagnostic& error) const {
    if (!error.origin.file.empty()) return false;
    const auto is_the_callee = [&](const api::Use& use) {
      const api::Declaration& target = m_parses.after.target_of(use);
      return use.kind != api::UseKind::Call && target.is_libtorchs() && target.entity.is_callable() &&
             (error.name.leaf == target.entity.name.leaf || error.kind == DiagnosticKind::ArgumentCount);
    };
    switch (error.kind) {
      case DiagnosticKind::UnknownName:
      case DiagnosticKind::Deprecated: return error.is_in_libtorchs_scope;
      case DiagnosticKind::AbstractClass:
      case DiagnosticKind::NoMatchingCall:
      case DiagnosticKind::ArgumentCount:
        return !error.members.empty() ||
               std::ranges::any_of(uses_at(m_parses.after, {error.at.file, error.at.line}), is_the_callee);
      default: return false;
    }
  }

  /// One that both releases give.
  void judge_old(const api::Diagnostic& error) {
    // The user's build works, so their compiler does not warn here.
    if (error.kind == DiagnosticKind::Warning && !m_parses.source.flags.compiler.is_clang()) return;
    const std::string header = libtorchs_header_in(error, m_parses, m_releases);
    if (m_parses.source.is_unlisted || m_lacks_a_header || (header.empty() && !is_about_libtorch(error)))
      return give_up_at(error);
    Explanation cause{
        "", {rules::DoesNotCompile{.message = error.text, .is_old = true, .is_of_a_header = !header.empty()}}};
    if (error.kind == DiagnosticKind::Deprecated) cause = of_warning(error);
    add(error, std::move(cause)).is_old = true;
  }

  static Explanation of_warning(const api::Diagnostic& error) {
    const bool is_deprecation = error.kind == DiagnosticKind::Deprecated;
    return {is_deprecation ? error.name.text() : "", {rules::WarningIsError{error.text, is_deprecation}}};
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
    return m_outcome.add(std::move(cause.entity), cause.change, error.at, rules::Effect::Fails);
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
  std::optional<Unchecked> m_unchecked;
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
