// With small pages, a large table that is searched at random spends its time on page faults and on
// misses of the TLB.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>
#include <memory_resource>

namespace snakeg {

/// This is only a hint, for the whole huge pages that lie within the block.
inline void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) {
    madvise(start, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
  }
#endif
}

/// The heap, with that hint on every block.
class HugePageHeap final : public std::pmr::memory_resource {
  void* do_allocate(std::size_t bytes, std::size_t alignment) override {
    void* const start = std::pmr::new_delete_resource()->allocate(bytes, alignment);
    prefer_huge_pages(start, bytes);
    return start;
  }
  void do_deallocate(void* start, std::size_t bytes, std::size_t alignment) override {
    std::pmr::new_delete_resource()->deallocate(start, bytes, alignment);
  }
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }
};

}  // namespace snakeg
