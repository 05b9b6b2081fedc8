// Nodes run for real, and give what the dispatcher's boxed call gives.
#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <c10/util/Flags.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "catch.hpp"
#include "guesses.hpp"

C10_DECLARE_bool(caffe2_cpu_allocator_do_zero_fill);

namespace proofs {
namespace {

enum class Outcome : std::uint8_t { NotRun, Equal, Different };

/// The results, then the arguments as the call left them.
Data::Variant observed(std::vector<Data::Variant> results, const c10::FunctionSchema& schema,
                       const torch::jit::Stack& arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i)
    results.push_back(port_value(arguments[i], schema.arguments()[i].real_type()));
  return Data::Variant(results);
}

void reseed() {
  // Some kernels throw while they hold the generator's lock. That process is as good as crashed.
  at::Generator generator = at::globalContext().defaultGenerator(at::kCPU);
  if (!std::unique_lock(generator.mutex(), std::try_to_lock)) _exit(1);
  at::manual_seed(7);
}

Data::Variant run_boxed(const c10::OperatorHandle& op, std::size_t guess, at::Device device) {
  const torch::jit::Stack arguments = guess_arguments(op.schema(), guess, device);
  torch::jit::Stack stack = arguments;
  reseed();
  op.callBoxed(stack);
  std::vector<Data::Variant> results;
  for (const c10::IValue& result : stack)
    results.push_back(port_value(result, op.schema().returns().at(results.size()).real_type()));
  return observed(results, op.schema(), arguments);
}

Outcome try_guess(const NodeType& node, std::size_t guess, at::Device device) {
  const c10::OperatorHandle op = operator_named(node.operation);
  Data::Variant expected;
  try {
    // A kernel that reads out of bounds does not even agree with itself.
    expected = run_boxed(op, guess, device);
    if (!same_values(expected, run_boxed(op, guess, device))) return Outcome::NotRun;
  } catch (const c10::Error& error) {
    // what() would spend 50 ms on a backtrace.
    if (error.msg().find("CUDA error") != std::string::npos) _exit(1);  // The context is lost.
    return Outcome::NotRun;
  } catch (const std::exception&) {
    return Outcome::NotRun;
  }
  try {
    const torch::jit::Stack arguments = guess_arguments(op.schema(), guess, device);
    const Data::Properties inputs = inputs_for(node, op.schema(), {arguments.begin(), arguments.end()});
    reseed();
    if (same_values(expected, observed(node.run(inputs), op.schema(), arguments))) return Outcome::Equal;
    return same_values(expected, run_boxed(op, guess, device)) ? Outcome::Different : Outcome::NotRun;
  } catch (const std::exception&) {
    return Outcome::Different;
  }
}

/// Runs `work` in a child process, which a bad guess may crash or hang, and returns its exit status or -1.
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

struct Tally {
  std::size_t equal = 0;
  std::size_t crashes = 0;
  std::vector<std::string> different;
};

/// Shared between this process and its children.
struct Cursor {
  std::size_t node = 0;
  std::size_t guess = 0;
  std::size_t equal = 0;
};

constexpr int found_a_difference = 2;

int search_from(Cursor& cursor, const std::vector<const NodeType*>& nodes, at::Device device) {
  at::set_num_threads(1);
  FLAGS_caffe2_cpu_allocator_do_zero_fill = true;  // So that `empty` has a value to compare.
  for (; cursor.node < nodes.size(); ++cursor.node, cursor.guess = 0) {
    for (; cursor.guess < guesses; ++cursor.guess) {
      alarm(10);
      const Outcome outcome = try_guess(*nodes[cursor.node], cursor.guess, device);
      if (outcome == Outcome::Different) return found_a_difference;
      if (outcome == Outcome::NotRun) continue;
      ++cursor.equal;
      break;
    }
  }
  return 0;
}

Tally run_all(const Registry& registry, at::Device device) {
  std::vector<const NodeType*> nodes;
  for (const auto& [id, node] : registry.nodes()) nodes.push_back(&node);
  void* memory = mmap(nullptr, sizeof(Cursor), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::runtime_error("cannot map memory");
  Cursor& cursor = *new (memory) Cursor;
  Tally tally;
  while (cursor.node < nodes.size()) {
    const Cursor start = cursor;
    const int status = isolated([&] { return search_from(cursor, nodes, device); });
    // An earlier guess may have damaged that process, so a fault counts only once it is the first thing in a new one.
    if (status == 0 || cursor.node != start.node || cursor.guess != start.guess) continue;
    if (status == found_a_difference) {
      tally.different.push_back(std::string(nodes[cursor.node]->operation) + " on guess " +
                                std::to_string(cursor.guess));
      cursor.guess = guesses;
    } else {
      ++tally.crashes;
      ++cursor.guess;
    }
  }
  tally.equal = cursor.equal;
  munmap(memory, sizeof(Cursor));
  return tally;
}

void check_runs(at::Device device, std::size_t fewest) {
  const Tally tally = run_all(all_nodes(), device);
  std::cout << tally.equal << " of " << all_nodes().nodes().size() << " nodes ran on " << device
            << " and equal the boxed call; " << tally.different.size() << " differ; " << tally.crashes
            << " guesses crashed a kernel\n";
  INFO(listed(tally.different));
  CHECK(tally.different.empty());
  CHECK(tally.equal >= fewest);
}

}  // namespace

// The floor is a little under the count in docs/testing.md: a few kernels depend on the processor.
TEST_CASE("nodes run on the CPU and equal the boxed call", "[execution]") { check_runs(at::kCPU, 1930); }

TEST_CASE("the comparison catches a template that swaps two arguments", "[execution]") {
  const Tally tally = run_all(swapped_nodes(), at::kCPU);
  CHECK(tally.equal == 0);
  CHECK(tally.different.size() == 2);
}

TEST_CASE("nodes run on a GPU and equal the boxed call", "[cuda]") {
  // Asked in a child, since a process that has touched CUDA cannot pass it on through fork.
  if (isolated([] { return at::hasCUDA() ? 0 : 1; }) != 0) {
    std::cout << "SKIPPED: this test needs a GPU, and libtorch finds none\n";
    return;
  }
  check_runs(at::Device(at::kCUDA, 0), 1500);
}

}  // namespace proofs
