// Solves lists of graphs on all threads. Each thread keeps its engine, and so its memory, from one
// list to the next.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solve/bulk_solver.hpp"

namespace snakeg {

class ListSolver {
 public:
  using Done = std::function<void(std::size_t index, const Decision&)>;
  using DoneInOrder = std::function<void(std::size_t index)>;

  explicit ListSolver(SolverContext& context, Recall recall = Recall::nothing)
      : context_(context), recall_(recall), solvers_(context.pool().size()) {}

  /// Threads call `done` side by side, and in no order. `in_order`, if given, follows for each
  /// graph in turn, on one thread at a time. Throws Cancelled.
  void solve_each(std::span<const Graph> graphs, const Questions& questions, const Done& done,
                  const DoneInOrder& in_order = {});
  /// Answers all that the options ask. After a cancellation, the graphs that are not done have
  /// Reason::cancelled.
  void solve_all(std::span<const Graph> graphs, std::span<Result> results);
  std::vector<Result> solve_all(std::span<const Graph> graphs);

 private:
  SolverContext& context_;
  Recall recall_;
  /// One for each thread of the pool, made when it is first needed.
  std::vector<std::unique_ptr<BulkSolver>> solvers_;
};

}  // namespace snakeg
