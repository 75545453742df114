// What one search may spend: steps, memory, time and threads. Steps are counted and not timed, so a
// search ends in the same way on every machine and with any number of threads.
//
// A search runs inside `attempt`. It reports its work with `spend`, and its memory through a
// MemoryReservation for each large array. Either throws when the allowance is used up, and
// `attempt` turns that into a plain failure.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

#include "engine/memory_budget.hpp"

namespace snakeg {

/// Thrown when the steps or the memory have run out. `Allowance::attempt` catches it.
struct Exhausted : Error {
  Exhausted() : Error("the search has used up its allowance") {}
};

inline constexpr std::int64_t kAllSteps = std::numeric_limits<std::int64_t>::max();

class Allowance {
 public:
  /// A step is about the work of passing apples to one snake.
  Allowance(MemoryBudget& budget, ThreadPool& pool, const Deadline& deadline,
            std::int64_t steps = kAllSteps)
      : budget_(budget), pool_(pool), deadline_(deadline), steps_(steps) {}
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance() { give_back(); }

  [[nodiscard]] const Deadline& deadline() const { return deadline_; }
  [[nodiscard]] std::int64_t steps_left() const { return steps_; }
  /// Throws Exhausted, Undecided or Cancelled.
  void spend(std::int64_t steps) {
    steps_ -= steps;
    if (steps_ < 0) throw Exhausted();
    deadline_.check();
  }
  /// For work outside `attempt`: it takes what is left if that is less, and so never throws
  /// Exhausted.
  void spend_up_to(std::int64_t steps) { spend(std::min(steps, steps_)); }
  /// Calls `search` with at most this many of the steps, and returns whether they and the memory
  /// were enough. If other threads crowd it out of memory, it waits and calls `search` again with
  /// the whole budget, so `search` must start from nothing each time. Throws Undecided or
  /// Cancelled.
  bool attempt(std::int64_t most_steps, const std::function<void()>& search);

  /// Calls `part(i)` for each i below `parts`, on all idle threads if the work is `large`.
  void share(int parts, bool large, const std::function<void(int)>& part);

 private:
  friend class MemoryReservation;

  void reserve(std::uint64_t bytes);
  void release(std::uint64_t bytes) {
    assert(bytes <= reserved_);
    reserved_ -= bytes;
  }
  void give_back() { budget_.give_back(std::exchange(taken_, 0)); }

  MemoryBudget& budget_;
  ThreadPool& pool_;
  const Deadline& deadline_;
  std::int64_t steps_;
  std::uint64_t reserved_ = 0;
  /// The bytes taken from the shared budget. They only grow during an attempt.
  std::uint64_t taken_ = 0;
};

/// Bytes that count against an allowance for as long as this object lives.
class MemoryReservation {
 public:
  explicit MemoryReservation(Allowance& allowance) : allowance_(&allowance) {}
  MemoryReservation(MemoryReservation&& other) noexcept
      : allowance_(other.allowance_), bytes_(std::exchange(other.bytes_, 0)) {}
  MemoryReservation& operator=(MemoryReservation&& other) noexcept {
    assert(allowance_ == other.allowance_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~MemoryReservation() { allowance_->release(bytes_); }

  /// Throws Exhausted or CrowdedOut.
  void set(std::uint64_t bytes) {
    bytes > bytes_ ? allowance_->reserve(bytes - bytes_) : allowance_->release(bytes_ - bytes);
    bytes_ = bytes;
  }

 private:
  Allowance* allowance_;
  std::uint64_t bytes_ = 0;
};

}  // namespace snakeg
