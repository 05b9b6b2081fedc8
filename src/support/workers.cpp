#include "tora/support/workers.hpp"

#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Threading.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <ctime>
#include <future>
#include <new>
#include <thread>

#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora {
namespace {

constexpr int exit_out_of_time = 70;
constexpr int exit_out_of_memory = 71;

std::size_t peak_memory() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return static_cast<std::size_t>(usage.ru_maxrss);
#else
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
#endif
}

/// Ends this process once it passes a limit or its parent is gone.
[[noreturn]] void watch(WorkerLimits limits) {
  const pid_t parent = getppid();
  // Linux starts the count at the peak of the parent.
  const std::size_t most = std::max(limits.bytes, peak_memory());
  while (std::clock() / CLOCKS_PER_SEC < limits.time.count() && getppid() == parent) {
    if (peak_memory() > most) std::_Exit(exit_out_of_memory);
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  std::_Exit(exit_out_of_time);
}

/// The bytes of memory of the machine, or of the container if it has less.
std::size_t usable_memory() {
  auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  for (const char* file : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (is_file(file)) bytes = std::min(bytes, parse_integer<std::size_t>(trim(read_start(file, 32))).value_or(bytes));
  }
  return bytes;
}

}  // namespace

std::variant<std::string, WorkerFailure> ask_worker(const Path& program, std::string_view request,
                                                    WorkerLimits limits) {
  const TemporaryFolder folder;
  write_file(folder.path() / "request", request);
  const std::vector<std::string> words{program.string(), std::string(worker_mark), folder.path().string(),
                                       std::to_string(limits.time.count()), std::to_string(limits.bytes)};
  const std::vector<llvm::StringRef> arguments(words.begin(), words.end());
  const llvm::StringRef nowhere;
  std::string fault;
  bool did_not_start = false;
  const int status = llvm::sys::ExecuteAndWait(words.front(), arguments, std::nullopt, {nowhere, nowhere, nowhere}, 0,
                                               0, &fault, &did_not_start);
  if (did_not_start)
    throw environment_error({program.string()}, "cannot start a worker: " + fault,
                            "Free some memory, or lower --jobs.");
  if (status == exit_out_of_time) return WorkerFailure::OutOfTime;
  if (status == exit_out_of_memory) return WorkerFailure::OutOfMemory;
  std::optional<std::string> reply = status == 0 ? try_read_file(folder.path() / "reply") : std::nullopt;
  if (!reply) return WorkerFailure::Crashed;
  return std::move(*reply);
}

Worker::Worker(Path folder, WorkerLimits limits) : m_folder(std::move(folder)) {
  llvm::sys::Process::PreventCoreFiles();
  llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { std::_Exit(exit_out_of_memory); });
  std::set_new_handler([] { std::_Exit(exit_out_of_memory); });
  std::thread(watch, limits).detach();
}

std::string Worker::request() const { return try_read_file(m_folder / "request").value(); }

void Worker::reply(std::string_view bytes) const {
  write_file(m_folder / "reply", bytes);
  std::_Exit(0);
}

Worker worker_for(const std::vector<std::string>& arguments) {
  const auto number = [&](std::size_t i) {
    return arguments.size() == 3 ? parse_integer<std::size_t>(arguments[i]) : std::nullopt;
  };
  const std::optional<std::size_t> seconds = number(1);
  const std::optional<std::size_t> bytes = number(2);
  if (!seconds || !bytes) throw input_error({}, "only Tora itself starts a worker", "See 'tora --help'.");
  return {arguments[0], {std::chrono::seconds(*seconds), *bytes}};
}

std::size_t jobs_that_fit(std::size_t bytes_each) {
  return std::clamp<std::size_t>(usable_memory() / bytes_each, 1, llvm::hardware_concurrency().compute_thread_count());
}

void run_jobs(std::size_t count, std::size_t jobs, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> threads;
  while (threads.size() < std::min(count, jobs)) threads.push_back(std::async(std::launch::async, take_turns));
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace tora
