#include "tora/headers/tuning.hpp"

#include <cstdlib>

#ifdef __GLIBC__

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <memory>

#include "tora/support/limits.hpp"

// A parse chases pointers through 200 MB, and is quicker in huge pages. Most kernels give those only on request, and
// glibc has one heap that is in one piece and can be prepared: that of the main thread.
void tora::headers::tune_process() {
  constexpr std::size_t clang_stack = 8 * limits::mebibyte;
  constexpr std::size_t huge_page = 2 * limits::mebibyte;
  std::size_t size = 256 * limits::mebibyte;

  const auto limit_on = [](auto resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit.rlim_cur;
  };
  // Without a limit on stacks, new threads get small ones. Under a limit on memory, there is none to set aside.
  if (limit_on(RLIMIT_STACK) < clang_stack || limit_on(RLIMIT_STACK) == RLIM_INFINITY) return;
  if (limit_on(RLIMIT_AS) != RLIM_INFINITY || limit_on(RLIMIT_DATA) != RLIM_INFINITY) return;
  setenv("LIBCLANG_NOTHREADS", "1", 0);  // It then parses on the caller's thread.

  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  const std::unique_ptr<void, void (*)(void*)> block(std::malloc(size), std::free);
  if (void* start = block.get(); start != nullptr && std::align(huge_page, huge_page, start, size) != nullptr)
    madvise(start, size - size % huge_page, MADV_HUGEPAGE);
}

#else

void tora::headers::tune_process() {}

#endif
