#pragma once

#include "oracle.hpp"

namespace proofs {

/// How many sets of arguments `guess_arguments` can make for one schema.
inline constexpr std::size_t guesses = 96;

/// Small tensors and plain values that the operator may or may not take. Each call makes equal ones anew.
torch::jit::Stack guess_arguments(const c10::FunctionSchema& schema, std::size_t guess, at::Device device);

}  // namespace proofs
