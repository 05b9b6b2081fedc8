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
};

/// Parses the files on both releases, each as deeply as a comparison needs.
std::vector<Parses> parse_on_both(const std::vector<const Source*>& sources, const ReleaseFacts& from,
                                  const ReleaseFacts& to, clang::SourceReader& reader);

/// With CUDA's headers from either release.
clang::Headers headers_for(const ReleaseFacts& release, const ReleaseFacts& other);

}  // namespace tora::check
