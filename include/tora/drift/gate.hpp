#pragma once

#include <optional>
#include <vector>

#include "tora/drift/diff.hpp"
#include "tora/drift/waivers.hpp"

// Which findings make a command exit 1.
namespace tora::drift {

/// An audit answers for the selected operations only.
std::vector<Subject> subjects_of(verify::Audit& audit);
std::vector<Subject> subjects_of(Diff& diff);

/// A finding fails if it is at least this severe, or breaks one of these. The default fails none.
struct Threshold {
  std::optional<verify::Severity> severity;
  verify::Audiences audiences = verify::audience::nobody;
};

/// Marks the findings that fail and have no waiver, and says whether there is one.
bool mark_failures(const std::vector<Subject>& subjects, const Threshold& threshold);

}  // namespace tora::drift
