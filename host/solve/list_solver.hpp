// Solving lists of graphs on all threads. Each thread keeps its memory from list to list.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solve/bulk_solver.hpp"

namespace snakeg {

class ListSolver {
 public:
  using Done = std::function<void(std::size_t place, const Decision&)>;

  explicit ListSolver(SolverContext& context, Recall recall = Recall::nothing)
      : context_(context), recall_(recall), solvers_(context.pool().size()) {}

  /// Threads call `done` side by side, and in no order. Throws Cancelled.
  void solve_each(std::span<const Graph> graphs, const Questions& questions, const Done& done);
  /// For all that the options ask. What a cancellation leaves open has Reason::cancelled.
  std::vector<Result> solve_all(std::span<const Graph> graphs);

 private:
  SolverContext& context_;
  Recall recall_;
  std::vector<std::unique_ptr<BulkSolver>> solvers_;
};

}  // namespace snakeg
