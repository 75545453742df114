// The one interface between the solver and its back ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>

#include "cuda/board.hpp"
#include "snakeg/solve.hpp"
#include "system/stopwatch.hpp"

namespace snakeg {

inline constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

/// One induction, and its outcome.
struct Job {
  Board board;
  /// The engine takes off the time that it spends.
  double seconds_left = kNoTimeLimit;

  /// Empty when the signature is complete.
  std::optional<Reason> limit;
  Signature signature;
  /// The most memory held at once; for a job past the memory limit, an estimate of its need.
  double bytes = 0;
  double estimated_states = 0;

  [[nodiscard]] Verdict verdict(Game game) const {
    if (limit) return Verdict::undecided;
    const Opening& opening = game == Game::strong ? signature.strong : signature.weak;
    const auto starts = static_cast<std::uint64_t>(count(board.leaders));
    return opening.good_starts == starts ? Verdict::win : Verdict::loss;
  }
};

/// Where a long solve stands.
struct LevelReport {
  int length = 0;
  int goal = 0;
  std::uint64_t states = 0;
  bool building = false;
};
using LevelWatcher = std::function<void(const LevelReport&)>;

/// What a device has just done. It is told once, with zeros, when the device opens.
struct DeviceUse {
  std::string_view name;
  std::uint64_t graphs = 0;
  std::uint64_t launches = 0;
};

/// How a run tells its caller what happens. Each may be empty, and any thread may call it.
struct Watchers {
  LevelWatcher level;
  std::function<void(const DeviceUse&)> device;
  std::function<void(std::string_view)> warning;
};

/// Thrown inside an engine to abandon a job.
struct LimitMet {
  Reason limit;
};

/// A time limit, for the thread that made it.
class Deadline {
 public:
  /// Without a limit it never reads the clock, which costs as much as deciding an easy graph.
  explicit Deadline(double seconds) : seconds_(seconds - excused_) {
    if (seconds != kNoTimeLimit) spent_.emplace();
  }
  [[nodiscard]] double seconds_left() const {
    return spent_ ? seconds_ + excused_ - spent_->seconds() : seconds_;
  }
  void check() const {
    if (seconds_left() <= 0) throw LimitMet{Reason::time_limit};
  }

  /// Puts off every deadline of this thread: time spent waiting for others is no graph's time.
  static void excuse(double seconds) { excused_ += seconds; }

 private:
  static inline thread_local double excused_ = 0;
  double seconds_;
  std::optional<Stopwatch> spent_;
};

/// A back end, as one thread sees it. With a device, any call may throw DeviceError.
class Engine {
 public:
  using Then = std::function<void(Job&)>;

  virtual ~Engine() = default;

  /// For a job that the caller cannot go on without.
  virtual void solve(Job& job) = 0;

  /// For one job of many. Tells whether it is solved already. If not, a device has a copy, and a
  /// later `collect` or `wait` gives that to `then`.
  virtual bool start(Job& job, const Then& /*then*/) {
    solve(job);
    return true;
  }
  /// Takes up the jobs that have come back. It is due every few dozen graphs.
  virtual void collect() {}
  /// The same, for a thread with nothing else to do: it waits a little for some to come.
  virtual void wait() {}
  /// Whether any job is still away.
  [[nodiscard]] virtual bool busy() const { return false; }

  void finish() {
    while (busy()) wait();
  }
};

/// The graphs that a caller starts between two calls of `collect`.
inline constexpr std::size_t kGraphsPerCollect = 32;

}  // namespace snakeg
