#pragma once

#include "tora/drift/diff.hpp"

// The operators that a release registers beside those of native_functions.yaml, such as `quantized::add`.
namespace tora::drift {

/// Whether the libraries of both releases were read, and are for one platform. Each platform registers its own set.
bool can_compare_registered(const Side& before, const Side& after);

/// Whether its presence and its schema can be told from any build. In `aten`, some strings are only
/// patterns of TorchScript.
bool is_comparable(std::string_view registered_name);

std::vector<OperatorChange> registered_changes(const Side& before, const Side& after, const Filter& wanted);

}  // namespace tora::drift
