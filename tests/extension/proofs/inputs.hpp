#pragma once

#include "evaluation.hpp"
#include "guesses.hpp"

namespace proofs {

/// The sets of arguments to try on one operator: first the one that inputs.txt gives, if any, and then the guesses.
class Inputs {
 public:
  static constexpr std::size_t attempts = guesses + 1;

  explicit Inputs(const std::string& operation);

  const c10::OperatorHandle& op() const { return op_; }

  /// Each call makes equal ones anew. Throws if there are none for this attempt.
  torch::jit::Stack arguments(std::size_t attempt, at::Device device) const;

 private:
  torch::jit::Stack untyped_outs(std::size_t attempt, at::Device device) const;

  c10::OperatorHandle op_;
  std::optional<c10::OperatorHandle> functional_;  ///< The overload that returns what `op_` writes to its outs.
  Definitions definitions_;
  mutable Values kept_;
};

/// The patterns in inputs.txt that match none of the operations.
std::vector<std::string> unused_inputs(const std::vector<std::string>& operations);

}  // namespace proofs
