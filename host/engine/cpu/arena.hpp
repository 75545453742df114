// One thread's memory for states, as a bump allocator. Small arrays are cut from slabs, and are
// freed all together when the solve ends. The thread keeps its first slab from graph to graph,
// outside the shared budget. Large arrays are mapped singly, so that a finished level goes straight
// back to the system.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/memory_budget.hpp"
#include "tuning/engine.hpp"

namespace snakeg {

class Arena {
 public:
  struct Release {
    Arena* arena;
    std::size_t bytes;
    void operator()(void* array) const {
      if (bytes >= tuning::kLargeArrayBytes) arena->release(array, bytes);
    }
  };
  template <class T>
  using Array = std::unique_ptr<T[], Release>;

  explicit Arena(MemoryBudget& budget) : budget_(budget) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  /// The array is not initialized, and is aligned for any vector. Throws Undecided if this solve
  /// would pass the memory limit, and CrowdedOut if other threads hold too much of the budget.
  template <class T>
  Array<T> allocate(std::size_t count) {
    const std::size_t bytes = (count * sizeof(T) + kAlignment - 1) / kAlignment * kAlignment;
    return Array<T>(static_cast<T*>(take(bytes)), Release{this, bytes});
  }

  /// Declares that the caller has taken the whole budget; `reset` gives it back.
  void hold_whole_budget() { holds_all_ = true; }
  /// Starts a solve afresh. Every array must be gone.
  void rewind();
  /// Ends a solve. Every array must be gone.
  void reset();

  [[nodiscard]] std::uint64_t limit() const { return budget_.bytes(); }
  [[nodiscard]] std::uint64_t peak() const { return peak_; }

 private:
  /// That of the widest vector, and of a cache line.
  static constexpr std::size_t kAlignment = 64;

  void* take(std::size_t bytes);
  void* map(std::size_t bytes);
  void release(void* array, std::size_t bytes);
  void* resize_spare(std::size_t bytes);
  void unmap_spare();
  void give_back(std::size_t bytes);

  MemoryBudget& budget_;
  bool holds_all_ = false;
  std::byte* kept_slab_ = nullptr;
  std::vector<std::byte*> further_slabs_;
  std::size_t slab_used_ = 0;
  /// The largest array just released. The next one takes over its pages, which the system would
  /// otherwise have to clear again. It stays charged to the shared budget, but not to this solve.
  void* spare_ = nullptr;
  std::size_t spare_bytes_ = 0;
  std::uint64_t held_ = 0;
  std::uint64_t peak_ = 0;
};

}  // namespace snakeg
