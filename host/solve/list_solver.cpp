#include "solve/list_solver.hpp"

namespace snakeg {

void ListSolver::solve_each(std::span<const Graph> graphs, const Questions& questions,
                            const Done& done) {
  context_.pool().run(graphs.size(), [&](WorkQueue& queue, int thread) {
    // An exception takes the solver with it, since its open inquiries refer to this call.
    std::unique_ptr<BulkSolver> solver = std::move(solvers_[thread]);
    if (!solver) solver = std::make_unique<BulkSolver>(context_, recall_);
    solver->engine().start_all(queue, [&](std::size_t i) {
      Decision decision;
      Inquiry* open = solver->start(graphs[i], questions, decision, context_.seconds_per_graph());
      if (open == nullptr) return done(i, decision);
      open->then = [&done, i](const Graph&, const Decision& late) { done(i, late); };
    });
    solvers_[thread] = std::move(solver);
  });
}

std::vector<Result> ListSolver::solve_all(std::span<const Graph> graphs) {
  std::vector<Result> results(graphs.size(),
                              {.reason = Reason::cancelled, .limit = Reason::cancelled});
  try {
    solve_each(graphs, Questions::of(context_.options()),
               [&](std::size_t place, const Decision& decision) { results[place] = decision; });
  } catch (const Cancelled&) {
    return results;
  }
  return results;
}

}  // namespace snakeg
