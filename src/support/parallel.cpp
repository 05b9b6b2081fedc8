#include "tora/support/parallel.hpp"

#include <llvm/Support/Parallel.h>

#include <exception>
#include <vector>

namespace tora {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  // More threads would cost memory, and gain nothing on a few thousand operators.
  [[maybe_unused]] static const auto strategy = llvm::parallel::strategy = llvm::optimal_concurrency(8);
  std::vector<std::exception_ptr> failures(count);  // They must not unwind through LLVM's frames.
  llvm::parallelFor(0, count, [&](std::size_t index) {
    try {
      work(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace tora
