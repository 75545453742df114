// The library's edge: decide, the public solver, and cancelling.
#include "snakeg/solver.hpp"

#include <thread>

#include "engine/value_table.hpp"
#include "game/reference.hpp"
#include "graph/twins.hpp"
#include "solve/list_solver.hpp"
#include "support/engines.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

TEST(Decide, AGoalIsWonExactlyUpToTheLiteralScore) {
  SolverContext context({.threads = 1});
  Decider decider(context, Recall::precedents);
  for (const Graph& graph : graphs_up_to(kSanitized ? 5 : 6)) {
    for (const Game game : {Game::strong, Game::weak}) {
      const int score = Reference(graph, game).score();
      for (int length = 1; length <= graph.order(); ++length) {
        EXPECT_EQ(decider.decide(graph, {length}).verdict(game),
                  length <= score ? Verdict::win : Verdict::loss)
            << graph.graph6() << " to " << length;
      }
    }
  }
}

TEST(PublicSolver, GivesTheSameResultsCallAfterCallAndAfterAMove) {
  const Options options{.threads = 3, .score = true, .minimal = true};
  const std::vector<Graph> graphs = graphs_up_to(5);
  const std::vector<Result> expected = solve(graphs, options);
  Solver first(options);
  EXPECT_EQ(first.solve(graphs).back().score, 5);
  Solver solver = std::move(first);
  EXPECT_GT(solver.options().memory, 0);
  const std::vector<Result> again = solver.solve(graphs);
  const auto facts = [](const Result& r) {
    return std::tuple(r.weak, r.reason, r.score, r.minimal);
  };
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    EXPECT_EQ(facts(again[i]), facts(expected[i]));
    EXPECT_EQ(facts(solver.solve(graphs[i])), facts(expected[i]));
  }
}

TEST(PublicSolver, IsCancelledFromAnotherThreadAndResumes) {
  const Graph petersen = Graph::from_graph6(kPetersen);
  // A launch runs to its end, so small graphs come first. The large ones outlast a late cancel.
  std::vector graphs(20000, petersen);
  graphs.insert(graphs.end(), 2000, Graph::from_graph6(kFlowerSnark7));
  for (const Backend backend : {Backend::cpu, Backend::kernels}) {
    Solver solver({.backend = backend, .threads = 2, .shortcuts = false});
    std::thread canceller([&] {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      solver.cancel();
    });
    const Result last = solver.solve(graphs).back();
    canceller.join();
    EXPECT_EQ(last.strong, Verdict::undecided);
    EXPECT_EQ(name(last.reason), "cancelled");
    EXPECT_EQ(solver.solve(petersen).limit, Reason::cancelled);
    solver.resume();
    EXPECT_EQ(solver.solve(petersen).strong, Verdict::loss);
  }
}

TEST(Cancel, EndsASolveMidwayKeepsWhatWasDoneAndFreesTheBudget) {
  Cancellation* cancellation = nullptr;
  SolverContext context({.backend = Backend::cpu, .threads = 1, .shortcuts = false},
                        {.level = [&](const LevelReport&) { cancellation->raise(); }});
  Random random = seeded(14);
  cancellation = &context.pool().cancellation();
  const std::vector<Result> results = ListSolver(context).solve_all(
      std::vector{Graph::from_graph6(kPetersen), random_graph(random, 14, 0.6)});
  EXPECT_EQ(results[0].strong, Verdict::loss);
  EXPECT_EQ(results[1].reason, Reason::cancelled);
  EXPECT_TRUE(context.budget().try_take(context.options().memory));
}

TEST(Cancel, ReachesTheSearchesAndTheTable) {
  Cancellation cancellation;
  cancellation.raise();
  const Deadline cancelled(kNoTimeLimit, &cancellation);
  const Graph snark = Graph::from_graph6(kFlowerSnark7);
  const Graph larger = named("J15");
  constexpr CycleMethods kByBranching{.factors = false, .sweep = false, .sat = false};
  EXPECT_THROW(CycleSearch(larger, 1 << 30, cancelled, kByBranching).hamilton_cycle(), Cancelled);
  EXPECT_EQ(CycleSearch(larger, 1 << 30, Deadline(0), kByBranching).hamilton_cycle(),
            Found::unknown);
  EXPECT_THROW(ValueTable(fold_twins(snark), 1e9, cancelled), Cancelled);
  EXPECT_THROW(ValueTable(fold_twins(snark), 1e9, Deadline(0)), Undecided);
}

}  // namespace
}  // namespace snakeg
