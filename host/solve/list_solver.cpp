#include "solve/list_solver.hpp"

#include <algorithm>
#include <cassert>

#include "system/ordered_map.hpp"

namespace snakeg {

void ListSolver::solve_each(std::span<const Graph> graphs, const Questions& questions,
                            const Done& done, const DoneInOrder& in_order) {
  using Map = OrderedMap<Nothing, Nothing>;
  Map::Sink sink;
  if (in_order) {
    sink.deliver = [&in_order, index = std::size_t{0}](Nothing&) mutable { in_order(index++); };
  }
  Map map(context_.pool(), std::move(sink));
  map.run(graphs.size(), [&](Map::Worker& worker, WorkQueue& queue, int thread) {
    // An exception must destroy the solver, since its pending graphs refer to this call.
    std::unique_ptr<BulkSolver> solver = std::move(solvers_[thread]);
    if (!solver) solver = std::make_unique<BulkSolver>(context_, recall_);
    solver->for_each_task(worker, numbers_from<Nothing>(queue), [&](Map::Task& task) {
      const std::size_t index = task.number();
      solver->solve(task, graphs[index], questions,
                    [&done, index](const Graph&, const Decision& decision, Nothing&) {
                      done(index, decision);
                    });
    });
    solvers_[thread] = std::move(solver);
  });
}

void ListSolver::solve_all(std::span<const Graph> graphs, std::span<Result> results) {
  assert(results.size() == graphs.size());
  std::ranges::fill(results, Result{.reason = Reason::cancelled, .limit = Reason::cancelled});
  try {
    solve_each(graphs, Questions::of(context_.options()),
               [&](std::size_t index, const Decision& decision) { results[index] = decision; });
  } catch (const Cancelled&) {
    return;
  }
}

std::vector<Result> ListSolver::solve_all(std::span<const Graph> graphs) {
  std::vector<Result> results(graphs.size());
  solve_all(graphs, results);
  return results;
}

}  // namespace snakeg
