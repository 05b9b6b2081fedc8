#pragma once

#include "tora/check/binaries.hpp"

// The ways in which a release can fail a piece of compiled code. The code is for the release's platform.
namespace tora::check {

/// The libraries and the symbols that the loader or the linker will not find.
void judge_loading(const Dependent& part, const Upgrade& upgrade, Outcome& outcome);

/// The types that its imports pass, and whose layout changed. It takes a diff.
void judge_layouts(const binary::Linkage& code, const Upgrade& upgrade, Outcome& outcome);

/// What the parts of one binary find by a name when they run: operators, and the types that pybind11 shares.
void judge_names(const std::vector<const binary::Linkage*>& parts, const Upgrade& upgrade, Outcome& outcome);

/// The remedy where a snapshot is from a Tora that did not yet record what a check needs.
inline constexpr const char* save_the_snapshot_again =
    "Save the snapshot again with 'tora snapshot', or name the release itself.";

/// conda has torch_python in another package than libtorch, so its absence says nothing of the user's machine.
inline Unchecked lacks_python(const std::string& file) {
  return {file, "It works with torch's Python module, and this install lacks torch_python.",
          "Name a wheel of torch, or a folder that pip made."};
}

}  // namespace tora::check
