#include "search.hpp"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <c10/util/Flags.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <span>

C10_DECLARE_bool(caffe2_cpu_allocator_do_zero_fill);

namespace proofs {
namespace {

struct Cursor {
  std::size_t operation = 0;
  std::size_t guess = 0;
};

/// Zeroed memory that children write to.
template <class T>
std::shared_ptr<T> shared_with_children(std::size_t count) {
  const std::size_t size = (count + 1) * sizeof(T);
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::runtime_error("cannot map memory");
  return {static_cast<T*>(memory), [size](T* start) { munmap(start, size); }};
}

constexpr int found_a_difference = 2;

int search_from(Cursor& cursor, std::span<Outcome> outcomes, std::size_t attempts, const Trial& trial) {
  at::set_num_threads(1);
  FLAGS_caffe2_cpu_allocator_do_zero_fill = true;  // So that `empty` has a value to compare.
  for (; cursor.operation < outcomes.size(); ++cursor.operation, cursor.guess = 0) {
    for (; cursor.guess < attempts; ++cursor.guess) {
      alarm(10);
      const Outcome outcome = trial(cursor.operation, cursor.guess);
      if (outcome == Outcome::Different) return found_a_difference;
      if (outcome == Outcome::NotRun) continue;
      outcomes[cursor.operation] = outcome;
      break;
    }
  }
  return 0;
}

}  // namespace

void reseed() {
  // Some kernels throw while they hold the generator's lock. That process is as good as crashed.
  at::Generator generator = at::globalContext().defaultGenerator(at::kCPU);
  if (!std::unique_lock(generator.mutex(), std::try_to_lock)) _exit(1);
  at::manual_seed(7);
}

int isolated(const std::function<int()>& work) {
  std::cout.flush();
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot fork");
  if (child == 0) {
    for (const int signal : {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGBUS}) std::signal(signal, SIG_DFL);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    if (std::freopen("/dev/null", "w", stderr) == nullptr || std::freopen("/dev/null", "w", stdout) == nullptr)
      _exit(1);
    _exit(work());
  }
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

Tally search(const std::vector<std::string>& operations, std::size_t attempts, const Trial& trial) {
  const auto shared_cursor = shared_with_children<Cursor>(1);
  const auto shared_outcomes = shared_with_children<Outcome>(operations.size());
  Cursor& cursor = *shared_cursor;
  const std::span outcomes(shared_outcomes.get(), operations.size());
  Tally tally;
  while (cursor.operation < operations.size()) {
    const Cursor start = cursor;
    const int status = isolated([&] { return search_from(cursor, outcomes, attempts, trial); });
    // An earlier guess may have damaged that process, so a fault counts only once it is the first thing in a new one.
    if (status == 0 || cursor.operation != start.operation || cursor.guess != start.guess) continue;
    if (status == found_a_difference) {
      tally.different.push_back(operations[cursor.operation] + " on guess " + std::to_string(cursor.guess));
      outcomes[cursor.operation] = Outcome::Different;
      cursor.guess = attempts;
    } else {
      ++tally.crashes;
      ++cursor.guess;
    }
  }
  for (std::size_t i = 0; i < operations.size(); ++i) {
    if (outcomes[i] == Outcome::Equal) ++tally.equal;
    if (outcomes[i] == Outcome::NotRun) tally.not_run.push_back(operations[i]);
  }
  return tally;
}

}  // namespace proofs
