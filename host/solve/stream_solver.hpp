// Solving graphs that a caller hands over a few at a time. The threads work ahead of the caller,
// in bounded memory, and the answers come back in order.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "solve/bulk_solver.hpp"

namespace snakeg {

class StreamSolver {
 public:
  /// Enough to fill the launches of a card.
  static constexpr std::size_t kMostHeld = 1 << 15;
  /// Threads call it side by side.
  using Describe = std::function<std::string(const Graph&, const Decision&)>;

  StreamSolver(SolverContext& context, Describe describe)
      : context_(context), describe_(std::move(describe)), solvers_(context.pool().size()) {}

  /// For a thread apart from the caller's. It works until `close`, and then may throw Cancelled.
  void run();
  /// Gives up whatever is open, and cancels the context.
  void close();

  /// How many graphs to `put` now. That is few at first, for a caller who may need only a few.
  [[nodiscard]] std::size_t wanted();
  void put(std::vector<Graph> graphs);
  /// The answers that are next in order. It waits at most `seconds`, until all are there or, if the
  /// caller has more graphs, until those are wanted.
  std::vector<std::string> take(bool has_more, double seconds);

 private:
  struct Entry {
    Graph graph;
    std::optional<std::string> answer;
  };

  void work(BulkSolver& solver);
  Entry* claim();
  void finish(Entry& entry, const Decision& decision);
  bool join_round();
  /// These need the lock.
  [[nodiscard]] std::size_t shortfall() const;
  [[nodiscard]] bool is_callers_turn() const;

  SolverContext& context_;
  Describe describe_;

  std::mutex mutex_;
  std::condition_variable has_input_;
  std::condition_variable callers_turn_;
  /// All that is put and not yet taken. The last `queued_` are not yet claimed.
  std::deque<Entry> entries_;
  std::atomic<std::size_t> queued_ = 0;
  std::size_t claimed_ = 0;
  std::size_t unanswered_ = 0;
  bool has_more_ = false;
  bool closed_ = false;
  /// A round ends when its last thread runs out of work. Between rounds the threads sleep.
  int at_work_ = 0;
  std::atomic<bool> round_over_ = false;
  std::vector<std::unique_ptr<BulkSolver>> solvers_;
};

}  // namespace snakeg
