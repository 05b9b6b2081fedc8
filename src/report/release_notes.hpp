#pragma once

#include "digest.hpp"

// A comparison of two public APIs in a page. Each change is counted in exactly one topic.
namespace tora::report {

/// Changes that have one cause, or else are in one part of the API.
struct Topic {
  const rules::Finding* gravest;
  std::string title;
  std::vector<std::string> lines;  ///< The names, the best known first, each with what to do.
};

/// Those of one kind of change.
struct Topics {
  std::string heading;  ///< "Removed (57)". Empty for the remarks on the whole release and on waivers.
  std::vector<Topic> topics;
};

/// Removed, changed, deprecated and added, in about `height` lines.
std::vector<Topics> release_notes_of(const Model& model, std::size_t height);

}  // namespace tora::report
