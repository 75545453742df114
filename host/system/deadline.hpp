// How work ends early. Every search, table and layout polls a Deadline, which holds a time limit
// and the run's Cancellation.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "snakeg/solve.hpp"
#include "tuning/polling.hpp"

namespace snakeg {

inline constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

/// Thrown when a limit leaves a graph undecided, and the work cannot go on without its verdict.
struct Undecided : Error {
  explicit Undecided(const Result& open) : Error("undecided within the limits"), result(open) {}
  explicit Undecided(Reason limit) : Undecided(Result{.limit = limit}) {}
  Result result;
};

/// Unlike a limit, this says nothing about a graph, so it is never stored.
struct Cancelled : Error {
  explicit Cancelled(const std::string& text = "stopped") : Error(text) {}
};

/// A flag that asks all work of a run to stop. Any thread may raise it, and so may a signal
/// handler. Its causes are kept apart, so that clearing up after a failure does not undo a user's
/// request.
class Cancellation {
 public:
  enum Cause : std::uint8_t { kAsked = 1, kFailure = 2 };

  void raise(Cause cause = kAsked) noexcept { causes_ |= cause; }
  void lower(Cause cause = kAsked) noexcept { causes_ &= ~cause; }
  void check() const {
    if (causes_ != 0) throw Cancelled();
  }

 private:
  std::atomic<int> causes_ = 0;
};

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// A deadline belongs to the thread that made it. Others may poll it while they help that thread.
class Deadline {
 public:
  Deadline() = default;
  /// Without a limit it never reads the clock, which costs as much as deciding an easy graph.
  explicit Deadline(double seconds, const Cancellation* cancellation = nullptr)
      : cancellation_(cancellation) {
    if (seconds != kNoTimeLimit) clock_ = {seconds - excused_, &excused_, {}};
  }

  [[nodiscard]] double seconds_left() const {
    return clock_ ? clock_->seconds + *clock_->excused - clock_->spent.seconds() : kNoTimeLimit;
  }
  /// Throws Cancelled.
  [[nodiscard]] bool passed() const {
    if (cancellation_ != nullptr) cancellation_->check();
    return seconds_left() <= 0;
  }
  /// For a loop whose steps are too quick to read the clock at each.
  [[nodiscard]] bool passed_at(std::uint64_t step) const {
    return (step + 1) % tuning::kStepsPerDeadlineCheck == 0 && passed();
  }
  /// Both throw Undecided or Cancelled.
  void check() const {
    if (passed()) throw Undecided(Reason::time_limit);
  }
  void check_at(std::uint64_t step) const {
    if (passed_at(step)) throw Undecided(Reason::time_limit);
  }

  /// Postpones every deadline of this thread. Time spent waiting for memory or for a GPU that
  /// others use must not count against a graph's time limit.
  static void excuse(double seconds) { excused_ += seconds; }

 private:
  struct Clock {
    double seconds;
    const double* excused;
    Stopwatch spent;
  };

  static inline thread_local double excused_ = 0;
  const Cancellation* cancellation_ = nullptr;
  std::optional<Clock> clock_;
};

}  // namespace snakeg
