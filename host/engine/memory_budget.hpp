// The memory that all threads together may spend on states. Whether a graph fits must not depend on
// what runs beside it. So a solve that fits the budget, but not beside the other threads, frees
// what it has, waits until the others have too, and starts again with the whole budget.
#pragma once

#include <cassert>
#include <cstdint>
#include <mutex>
#include <new>

#include <atomic>
#include "system/thread_pool.hpp"

namespace snakeg {

/// Thrown when an array fits the budget, but not beside what other threads hold.
struct CrowdedOut : std::bad_alloc {};

class MemoryBudget {
 public:
  explicit MemoryBudget(std::uint64_t bytes) : bytes_(bytes) {}

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  /// Fails when others hold too much, or while anyone waits for the whole.
  bool try_take(std::uint64_t bytes) {
    const std::lock_guard lock(mutex_);
    if (waiting_ > 0 || bytes > bytes_ - taken_) return false;
    taken_ += bytes;
    return true;
  }
  void give_back(std::uint64_t bytes) {
    const std::lock_guard lock(mutex_);
    assert(bytes <= taken_);
    taken_ -= bytes;
  }

  /// Takes the whole budget. Until the other threads have given everything back, it helps with
  /// their loops. The wait does not count against any time limit.
  void take_all(ThreadPool& pool) {
    const Stopwatch waiting;
    ++waiting_;
    pool.help_until([&] {
      const std::lock_guard lock(mutex_);
      if (taken_ != 0) return false;
      taken_ = bytes_;
      return true;
    });
    --waiting_;
    Deadline::excuse(waiting.seconds());
  }

 private:
  std::uint64_t bytes_;
  std::mutex mutex_;
  std::uint64_t taken_ = 0;
  std::atomic<int> waiting_ = 0;
};

}  // namespace snakeg
