// The library's public Solver, which is a ListSolver with a context of its own.
#include "snakeg/solver.hpp"

#include "solve/list_solver.hpp"

namespace snakeg {

struct Solver::State {
  explicit State(const Options& options) : context(options), lists(context) {}
  SolverContext context;
  ListSolver lists;
};

Solver::Solver(const Options& options) : state_(std::make_unique<State>(options)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

const Options& Solver::options() const { return state_->context.options(); }
void Solver::cancel() noexcept { state_->context.pool().cancellation().raise(); }
void Solver::resume() noexcept { state_->context.pool().cancellation().lower(); }

Result Solver::solve(const Graph& graph) {
  Result result;
  state_->lists.solve_all({&graph, 1}, {&result, 1});
  return result;
}
std::vector<Result> Solver::solve(std::span<const Graph> graphs) {
  return state_->lists.solve_all(graphs);
}

Result solve(const Graph& graph, const Options& options) { return Solver(options).solve(graph); }
std::vector<Result> solve(std::span<const Graph> graphs, const Options& options) {
  return Solver(options).solve(graphs);
}

}  // namespace snakeg
