#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "tora/support/files.hpp"

// Work that may crash or run away is done in a process of its own, which takes one request and gives one reply.
namespace tora {

struct WorkerLimits {
  std::chrono::seconds time;  ///< Processor time, so that a busy machine changes no result.
  std::size_t bytes = 0;
};

enum class WorkerFailure : std::uint8_t { Crashed, OutOfTime, OutOfMemory };

/// The first argument of a worker. Its `main` hands the others to `Worker`.
inline constexpr std::string_view worker_mark = "--worker";

/// Starts `program` as a worker, and waits for its reply. Throws if it cannot start.
std::variant<std::string, WorkerFailure> ask_worker(const Path& program, std::string_view request, WorkerLimits limits);

/// The worker's own side. While it lives, the process ends if it passes a limit or loses its parent.
class Worker {
 public:
  Worker(Path folder, WorkerLimits limits);

  std::string request() const;

  /// Ends the process, from any depth of calls.
  [[noreturn]] void reply(std::string_view bytes) const;

 private:
  Path m_folder;
};

/// The worker that these arguments ask for, which follow the mark. Throws if `ask_worker` did not write them.
Worker worker_for(const std::vector<std::string>& arguments);

/// How many jobs of this size the machine's cores and memory allow at once. At least one.
std::size_t jobs_that_fit(std::size_t bytes_each);

/// Calls `work(0)` to `work(count - 1)`, in that order and at most `jobs` at a time. Rethrows the first failure.
void run_jobs(std::size_t count, std::size_t jobs, const std::function<void(std::size_t)>& work);

}  // namespace tora
