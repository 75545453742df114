#include <algorithm>
#include <numeric>
#include <set>

#include "census/geng_walk.hpp"
#include "graph/structure.hpp"
#include "solve/list_solver.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// Every theorem, and the precedents, against the engine alone. Gives the reasons that came up.
std::set<Reason> expect_agreement(const std::vector<Graph>& graphs) {
  SolverContext context({.backend = Backend::cpu});
  const std::vector<Result> by_theorems = ListSolver(context).solve_all(graphs);
  const std::vector<Result> by_precedents =
      ListSolver(context, Recall::precedents).solve_all(graphs);
  const std::vector<Result> by_engine = solve(graphs, {.shortcuts = false});
  std::set<Reason> reasons;
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    for (const Game game : {Game::strong, Game::weak}) {
      EXPECT_EQ(by_theorems[i].verdict(game), by_engine[i].verdict(game))
          << graphs[i].graph6() << " by " << name(by_theorems[i].reason);
      EXPECT_EQ(by_precedents[i].verdict(game), by_engine[i].verdict(game)) << graphs[i].graph6();
    }
    reasons.insert(by_theorems[i].reason);
  }
  return reasons;
}

TEST(Shortcuts, AgreeWithTheEngineOnAllSmallGraphs) {
  const std::set<Reason> reasons = expect_agreement(graphs_up_to(kSanitized ? 7 : 9));
  for (const Reason reason : {Reason::engine, Reason::disconnected, Reason::hamilton_cycle,
                              Reason::theta, Reason::two_cliques, Reason::cut_vertex,
                              Reason::no_hamilton_path, Reason::no_cycle_and_clique}) {
    EXPECT_TRUE(reasons.contains(reason)) << name(reason);
  }
}

TEST(Shortcuts, AgreeWithTheEngineOnLargerSparseGraphsAndMultigraphs) {
  Random random = seeded(5);
  std::vector<Graph> graphs;
  for (int i = 0; i < (kSanitized ? 600 : 6000); ++i) {
    const Graph graph = random_sparse_graph(random, 5 + i % 26, 2 + i % 5);
    graphs.push_back(i % 7 == 0 ? randomly_doubled(random, graph) : graph);
  }
  const std::set<Reason> reasons = expect_agreement(graphs);
  EXPECT_TRUE(reasons.contains(Reason::girth));
  EXPECT_TRUE(reasons.contains(Reason::odd_bipartite));
}

TEST(Shortcuts, AWitnessIsAWinningSpanningSubgraph) {
  for (const Graph& graph : all_graphs(7)) {
    Graph witness;
    const auto ruling = rule_by_theorems(graph, &witness);
    if (!ruling || ruling->verdict != Verdict::win) continue;
    for (const Edge edge : witness.edges()) EXPECT_TRUE(graph.adjacent(edge.u, edge.v));
    EXPECT_EQ(witness.order(), 7);
    EXPECT_EQ(solve(witness, {.threads = 1, .shortcuts = false}).strong, Verdict::win);
  }
}

TEST(CycleSearch, OutOfStepsIsUnknownAndNeverNo) {
  const Graph snark = Graph::from_graph6(kFlowerSnark7);
  EXPECT_EQ(CycleSearch(snark, 50).hamilton_cycle(), Found::unknown);
  EXPECT_EQ(CycleSearch(snark, 1'000'000).hamilton_cycle(), Found::no);
  for (const Graph& graph : all_graphs(7)) {
    const Found full = CycleSearch(graph, 1'000'000).hamilton_cycle();
    for (int budget = 0; budget < 24; budget += 3) {
      EXPECT_THAT(CycleSearch(graph, budget).hamilton_cycle(),
                  ::testing::AnyOf(full, Found::unknown));
    }
  }
}

}  // namespace
}  // namespace snakeg
