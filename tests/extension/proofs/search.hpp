#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

// Looks for arguments that each operator takes, in processes that a bad guess may crash.
namespace proofs {

enum class Outcome : std::uint8_t { NotRun, Equal, Different };

struct Tally {
  std::size_t equal = 0;
  std::size_t crashes = 0;
  std::vector<std::string> different;
};

using Trial = std::function<Outcome(std::size_t operation, std::size_t guess)>;

/// Tries the guesses for each operation until one runs.
Tally search(const std::vector<std::string>& operations, const Trial& trial);

/// Runs `work` in a child process, and returns its exit status or -1.
int isolated(const std::function<int()>& work);

void reseed();

}  // namespace proofs
