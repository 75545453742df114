// Solves graphs that a caller hands over a few at a time, as Python's `solve_all` does. The caller
// fills a queue, which is the source of an OrderedMap, and empties a list of answers, which is its
// sink. The threads work ahead of the caller, in bounded memory, and sleep while the queue is
// empty.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "solve/bulk_solver.hpp"
#include "system/ordered_map.hpp"

namespace snakeg {

class StreamSolver {
 public:
  /// Makes the answer for a graph. Threads call it side by side.
  using Describe = std::function<std::string(const Graph&, const Decision&)>;

  StreamSolver(SolverContext& context, Describe describe)
      : context_(context), describe_(std::move(describe)) {}

  /// Solves until `close`, and then throws Cancelled. It needs a thread other than the caller's.
  /// If it fails instead, the answers before the failure can still be taken.
  void run();
  /// Drops the graphs that have no answer yet, and cancels the context.
  void close();

  /// How many graphs to `put` now. That is few at first, for a caller who may need only a few.
  [[nodiscard]] std::size_t wanted();
  void put(std::vector<Graph> graphs);
  /// The answers that are next in order. It waits at most `seconds`, until all are there or, if the
  /// caller has more graphs, until those are wanted.
  std::vector<std::string> take(bool has_more, double seconds);

 private:
  SourceReply<Graph> claim();
  void deliver(std::string& answer);
  /// These three need the lock.
  [[nodiscard]] std::size_t held() const { return claimed_ + queue_.size() - taken_; }
  [[nodiscard]] std::size_t shortfall() const;
  [[nodiscard]] bool is_callers_turn() const;

  SolverContext& context_;
  Describe describe_;

  std::mutex mutex_;
  std::condition_variable callers_turn_;
  std::deque<Graph> queue_;
  std::vector<std::string> answers_;
  /// The graphs that threads have claimed, and the answers that the caller has taken, so far.
  std::size_t claimed_ = 0;
  std::size_t taken_ = 0;
  bool has_more_ = false;
};

}  // namespace snakeg
