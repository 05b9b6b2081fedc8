#pragma once

#include "tora/check/check.hpp"
#include "tora/clang/sources.hpp"
#include "tora/install/dependencies.hpp"

namespace tora::check {

/// A release, as a check of source needs it.
struct SourceRelease {
  std::string label;
  std::optional<install::Install> install;  ///< Nothing for a snapshot, on which no source can be checked.
  api::Release known;                       ///< Its build and its warnings. It need have no index.
  std::function<api::Release()> indexed;    ///< The same with its operators, which may take a parse of the headers.
};

/// One of the user's files, with one of its commands.
struct Source {
  clang::Flags flags;
  project::Provenance provenance;
  bool is_unlisted = false;  ///< It needs a parse of its own only if no other source includes it.
};

/// A source for each distinct command of the project. The files that no command lists come last.
std::vector<Source> sources_of(const project::Project& project, const clang::FlagChanges& changes);

/// Whether a build script may define this macro. It does not define those of compilers, systems, Python, CUDA, ROCm
/// and PyTorch, but for the few that a common flag sets, as -mavx2 does.
bool may_be_set_by_a_build(const std::string& macro);

struct SourceOutcomes {
  std::vector<std::optional<Outcome>> each;  ///< For each source. Without one, it cannot hold.
  Outcome common;                            ///< What concerns no single source.
};

/// How far the old release of a check can be relied on.
enum class Baseline : std::uint8_t {
  Named,    ///< By the user or by the flags, so the files should compile on it.
  Guessed,  ///< It is the one that Tora found.
  None,     ///< The new release stands in for it.
};

struct SourceUpgrade {
  const SourceRelease& from;
  const SourceRelease& to;
  Baseline baseline = Baseline::Named;
  /// Whether to parse the function bodies in the old release's headers. With `Skip` they are parsed only where the
  /// comparison needs them, which does not prove that a file compiles there.
  clang::Bodies old_bodies = clang::Bodies::Skip;
  StableTarget* stable = nullptr;  ///< Null without `--stable`.
};

/// Parses each source on both releases, and compares what the two parses saw.
SourceOutcomes check_sources(const std::vector<Source>& sources, const SourceUpgrade& upgrade,
                             clang::SourceReader& reader, install::Dependencies& dependencies);

}  // namespace tora::check
