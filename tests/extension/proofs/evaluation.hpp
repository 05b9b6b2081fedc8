#pragma once

#include "expression.hpp"
#include "oracle.hpp"

namespace proofs {

using Values = std::map<std::string, c10::IValue>;

/// The value that is defined under each argument's name, or else its default, None or a guess. Each call makes equal
/// ones anew, but for those under `once`, which stay in `kept`.
torch::jit::Stack evaluate_arguments(const c10::FunctionSchema& schema, const Definitions& definitions, Values& kept,
                                     at::Device device);

}  // namespace proofs
