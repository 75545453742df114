// The one interface between the solver and its back ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "engine/memory_budget.hpp"
#include "game/folded_graph.hpp"

namespace snakeg {

/// The graphs that a caller starts between two calls of `collect`.
inline constexpr std::size_t kGraphsPerCollect = 32;

/// One induction, and its outcome.
struct Job {
  FoldedGraph folded;
  /// The engine takes off the time that it spends.
  double seconds_left = kNoTimeLimit;

  /// Empty when the signature is complete.
  std::optional<Reason> limit;
  Signature signature;
  /// The most memory held at once; for a job past the memory limit, an estimate of its need.
  double bytes = 0;
  double estimated_states = 0;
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

/// How a run tells its caller what happens. Any thread may call them.
struct Watchers {
  LevelWatcher level = [](const LevelReport&) {};
  std::function<void(const DeviceUse&)> device = [](const DeviceUse&) {};
  std::function<void(std::string_view)> warning = [](std::string_view) {};
  /// What long work is doing, and the share of it that is done where that is known.
  std::function<void(std::optional<double>, std::string_view)> progress = [](auto, auto) {};
};

/// A back end, as one thread sees it. Any call may throw Cancelled or DeviceError, and the engine
/// must then be dropped.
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
  /// Calls `start(item)`, which may start jobs, for the items that this thread claims, and
  /// finishes.
  template <class Start>
  void start_all(WorkQueue& queue, const Start& start) {
    for (std::size_t started = 1; const auto item = queue.claim(); ++started) {
      start(*item);
      if (started % kGraphsPerCollect == 0) collect();
    }
    finish();
  }
};

/// Only this layer and the diagnostics can look inside, since it speaks of devices.
struct BackendConfig;
const BackendConfig& default_backend_config();

/// Gives each thread of a run its engine. It holds the device that they share, and must outlive
/// them.
using EngineMaker = std::function<std::unique_ptr<Engine>()>;
/// `given_memory` is the user's own limit, or 0. Throws DeviceError if Backend::cuda finds no card.
EngineMaker open_backend(Backend backend, std::uint64_t given_memory, MemoryBudget& budget,
                         ThreadPool& pool, const Watchers& watchers, const BackendConfig& config);

}  // namespace snakeg
