#pragma once

#include "check_releases.hpp"

namespace tora::engine {

/// The inputs of `check` with their releases, ready to be checked any number of times.
class Checker {
 public:
  Checker(Run& run, const CheckOptions& options);

  /// Checks every input on every release. The texts in `edited` are read in place of their files.
  check::Check check(const Texts& edited);

  const project::OwnFiles& own_files() const { return m_own_files; }

  /// Null without `--stable`.
  check::StableTarget* stable() { return m_stable ? &*m_stable : nullptr; }

 private:
  std::optional<check::StableTarget> m_stable;
  clang::Bodies m_old_bodies;
  project::OwnFiles m_own_files;
  check::Check m_without_source;
  std::vector<check::Source> m_sources;
  CheckReleases m_releases;  ///< Those for the source.
  std::optional<clang::SourceReader> m_reader;
  std::optional<install::Dependencies> m_dependencies;
};

}  // namespace tora::engine
