#pragma once

#include "release_facts.hpp"

namespace tora::check {

/// A file's parse on one release.
struct Parse {
  clang::SourceJob job;
  clang::Reading reading;
  std::optional<int> refused_standard;  ///< That of the flags, if the headers refused it and the job has a later one.
};

/// A file's parses on both releases.
struct Parses {
  Parse before;
  Parse after;
  std::optional<clang::Reading> old_with_bodies;  ///< Only with `Bodies::Parse` for the old release.
};

/// What a file's parse on this release starts as.
clang::SourceJob job_for(const Source& source, const ReleaseFacts& release, clang::Bodies bodies);

/// Parses the files on both releases, each as deeply as a comparison needs. The two may be one object.
std::vector<Parses> parse_on_both(const std::vector<const Source*>& sources, const ReleaseFacts& from,
                                  const ReleaseFacts& to, clang::Bodies old_bodies, clang::SourceReader& reader);

}  // namespace tora::check
