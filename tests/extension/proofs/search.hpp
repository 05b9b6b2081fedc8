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
  std::vector<std::string> not_run;  ///< The operations that took none of the guesses.
};

using Trial = std::function<Outcome(std::size_t operation, std::size_t guess)>;

/// Tries the guesses from 0 to `attempts - 1` for each operation, until one runs.
Tally search(const std::vector<std::string>& operations, std::size_t attempts, const Trial& trial);

/// Runs `work` in a child process, and returns its exit status or -1.
int isolated(const std::function<int()>& work);

void reseed();

}  // namespace proofs
