#pragma once

#include "tora/binary/imports.hpp"
#include "tora/check/check.hpp"

namespace tora::check {

/// Each with only the imports that are libtorch's, and that none of the others defines. `releases` are all that are
/// known.
std::vector<binary::Linkage> libtorch_imports(std::vector<binary::Linkage> binaries,
                                              const std::vector<const api::PublicApi*>& releases);

Input input_of(const binary::Linkage& binary, const std::vector<const api::PublicApi*>& releases);

/// `upgrade.to` needs only its symbols, unless there is a diff.
Outcome judge_binary(const binary::Linkage& binary, const Input& input, const Upgrade& upgrade);

}  // namespace tora::check
