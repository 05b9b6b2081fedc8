#include "huge_pages.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>

#include <array>

#include "tora/support/limits.hpp"

namespace tora::headers {
namespace {

// Keeps the parse on the calling thread, and so in that thread's malloc arena. Set before any thread can read it.
[[maybe_unused]] const int parse_in_place = setenv("LIBCLANG_NOTHREADS", "1", 0);

}  // namespace

// glibc has a switch for this, but only in the environment at start-up. So grow the arena by untouched blocks, mark
// them and free them again: later allocations are cut from them. The last block keeps the arena from shrinking.
std::shared_ptr<void> prepare_huge_pages() {
  constexpr std::size_t block_size = 30 * limits::mebibyte;
  constexpr std::size_t page_size = 2 * limits::mebibyte;
  mallopt(M_MMAP_THRESHOLD, block_size + page_size);
  std::array<void*, 8> blocks{};
  for (void*& block : blocks) {
    block = std::malloc(block_size);
    void* start = block;
    std::size_t space = block_size;
    if (block != nullptr && std::align(page_size, page_size, start, space) != nullptr)
      madvise(start, space / page_size * page_size, MADV_HUGEPAGE);
  }
  std::shared_ptr<void> last(std::malloc(block_size), std::free);
  for (void* block : blocks) std::free(block);
  return last;
}

}  // namespace tora::headers

#else

std::shared_ptr<void> tora::headers::prepare_huge_pages() { return nullptr; }

#endif
