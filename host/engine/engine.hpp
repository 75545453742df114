// The interface between the solver and the back ends of the dense engine. Each thread has an Engine
// of its own.
//
// A caller that needs a result at once calls `solve`. A caller with many graphs calls `start` for
// each, so that a GPU can take them in batches while the thread goes on. The callback of such a job
// runs later on the same thread, inside `collect` or `wait`, so the caller needs no lock.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "engine/memory_budget.hpp"
#include "game/folded_graph.hpp"
#include "tuning/batches.hpp"

namespace snakeg {

/// One induction, and its outcome.
struct Job {
  FoldedGraph folded;
  /// The engine subtracts the time that it spends.
  double seconds_left = kNoTimeLimit;

  /// The limit that was met. It is empty when the signature is complete.
  std::optional<Reason> limit;
  Signature signature;
  /// The most memory held at once; for a job past the memory limit, an estimate of its need.
  double bytes = 0;
  double estimated_states = 0;
};

/// Whether it is solved, and the snake wins the strong game.
inline bool is_won(const Job& job) {
  return !job.limit && std::cmp_equal(job.signature.strong.good_starts, count(job.folded.leaders));
}

/// Where a long solve stands.
struct LevelReport {
  int length = 0;
  int goal = 0;
  std::uint64_t states = 0;
  bool building = false;
};
using LevelWatcher = std::function<void(const LevelReport&)>;

/// What a device has done since its last report. The first report, with zeros, comes when it opens.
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

  /// For one job of many. Returns true if it is solved already. If not, a device has a copy, and a
  /// later `collect` or `wait` passes that copy, solved, to `then`.
  virtual bool start(Job& job, const Then& /*then*/) {
    solve(job);
    return true;
  }
  /// Runs the callbacks of the jobs that have come back.
  virtual void collect() {}
  /// The same, for a thread with nothing else to do: it waits a little for some to come.
  virtual void wait() {}
  /// Whether any callback has yet to run.
  [[nodiscard]] virtual bool busy() const { return false; }

  void finish() {
    while (busy()) wait();
  }
  /// Calls `start(item)`, which may start jobs, for the items that this thread claims, and then
  /// waits for all those jobs.
  template <class Start>
  void start_all(WorkQueue& queue, const Start& start) {
    for (std::size_t started = 1; const auto item = queue.claim(); ++started) {
      start(*item);
      if (started % tuning::kGraphsPerCollect == 0) collect();
    }
    finish();
  }
};

/// It is defined in backend_config.hpp, which only this layer and the diagnostics can include.
struct BackendConfig;
const BackendConfig& default_backend_config();

/// Gives each thread of a run its engine. It holds the device that they share, and must outlive
/// them.
using EngineMaker = std::function<std::unique_ptr<Engine>()>;
/// `given_memory` is the user's own limit, or 0. Throws DeviceError if Backend::cuda finds no GPU.
EngineMaker open_backend(Backend backend, std::uint64_t given_memory, MemoryBudget& budget,
                         ThreadPool& pool, const Watchers& watchers, const BackendConfig& config);

}  // namespace snakeg
