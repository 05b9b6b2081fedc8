#pragma once

#include "mends.hpp"

// One try at mending the files: pass after pass, each with a check in memory.
namespace tora::fix {

/// What tells a mend from others, in whichever pass of whichever attempt it comes.
struct MendKey {
  std::string file;
  std::size_t original_offset = 0;
  std::string text;

  auto operator<=>(const MendKey&) const = default;
};

MendKey key_of(const check::Mend& mend, const Draft& draft);

/// What earlier attempts have shown of the mends that are not right as they are.
struct Lessons {
  std::set<MendKey> guarded;
  std::set<MendKey> dropped;
};

/// A mend that was applied. Its places are in the original files, as `Draft::original_line` gives them.
struct Applied {
  std::set<api::Site> lines;  ///< Those that must now compile.
  std::set<api::Site> uses;
  std::optional<Version> since;  ///< The oldest release that breaks without it, if any does.
  std::string callee;            ///< As in `Mend`.
  bool is_of_a_header = false;
};

struct Attempt {
  Draft draft;
  check::Check found;  ///< Of the draft, with the mends that are left.
  std::map<MendKey, Applied> applied;
};

/// Applies every mend that is not withheld or dropped. One that overlaps another waits for the next pass.
Attempt attempt_from(Attempt start, const Lessons& lessons, const Checker& check, const Means& means);

}  // namespace tora::fix
