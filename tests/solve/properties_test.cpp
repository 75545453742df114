#include <algorithm>
#include <cmath>

#include "game/reference.hpp"
#include "graph/structure.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

constexpr Options kEngineScores = {.shortcuts = false, .score = true};

std::vector<Graph> contested_graphs(Random& random) {
  std::vector<Graph> graphs(kSanitized ? 60 : 1500);
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    graphs[i] = random_sparse_graph(random, 4 + i % 11, 3 + i % 6);
  }
  return graphs;
}

TEST(Properties, RelabellingChangesNothing) {
  Random random = seeded(7);
  std::vector<Graph> graphs = contested_graphs(random);
  const std::vector<Result> first = solve(graphs, kEngineScores);
  for (Graph& graph : graphs) graph = relabelled(random, graph);
  const std::vector<Result> second = solve(graphs, kEngineScores);
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    EXPECT_EQ(std::tie(first[i].strong, first[i].weak, first[i].score, first[i].states),
              std::tie(second[i].strong, second[i].weak, second[i].score, second[i].states));
  }
}

TEST(Properties, AnAddedEdgeNeverHurtsAndAStrongWinIsAWeakWin) {
  Random random = seeded(8);
  std::vector<Graph> graphs = contested_graphs(random);
  const std::vector<Result> sparser = solve(graphs, kEngineScores);
  for (Graph& graph : graphs) {
    const std::vector<Edge> absent = complement(graph).edges();
    if (!absent.empty()) graph = with_edge(graph, absent[random() % absent.size()]);
  }
  const std::vector<Result> denser = solve(graphs, kEngineScores);
  int helped = 0;
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    EXPECT_GE(denser[i].score, sparser[i].score);
    EXPECT_FALSE(sparser[i].weak == Verdict::win && denser[i].weak != Verdict::win);
    EXPECT_FALSE(sparser[i].strong == Verdict::win && sparser[i].weak != Verdict::win);
    helped += denser[i].strong != sparser[i].strong ? 1 : 0;
  }
  EXPECT_GT(helped, 0);
}

TEST(Properties, DoublingEveryEdgeGivesTheWeakGame) {
  Graph graph = Graph::from_graph6(kWeakOnly);
  EXPECT_EQ(solve(graph).strong, Verdict::loss);
  for (const Edge edge : graph.edges()) graph.double_edge(edge.u, edge.v);
  EXPECT_EQ(solve(graph).strong, Verdict::win);
}

TEST(Properties, ScoresAndMinimalityFollowTheLiteralRulesInEveryGame) {
  Random random = seeded(9);
  std::vector<Graph> graphs = graphs_up_to(kSanitized ? 4 : 5);
  for (int i = 0; i < (kSanitized ? 20 : 300); ++i) {
    graphs.push_back(randomly_doubled(random, random_sparse_graph(random, 3 + i % 6, i % 4)));
  }
  for (const Game game : {Game::strong, Game::weak}) {
    const std::vector<Result> results =
        solve(graphs, {.game = game, .score = true, .minimal = true});
    for (std::size_t i = 0; i < graphs.size(); ++i) {
      const Graph& graph = graphs[i];
      const std::vector<Edge> edges = graph.edges();
      const auto needed = [&](Edge edge) {
        return literal_verdict(without_edge(graph, edge), game) == Verdict::loss;
      };
      EXPECT_EQ(results[i].score, Reference(graph, game).score()) << graph.graph6();
      EXPECT_EQ(results[i].minimal, literal_verdict(graph, game) == Verdict::win &&
                                        std::all_of(edges.begin(), edges.end(), needed))
          << graph.graph6();
    }
  }
}

TEST(Library, TheGraphWithoutVerticesIsWon) {
  const Result result = solve(Graph(0), {.score = true, .minimal = true});
  EXPECT_EQ(result.strong, Verdict::win);
  EXPECT_EQ(result.score, 0);
  EXPECT_EQ(result.minimal, true);
}

TEST(Library, RefusesSenselessOptions) {
  EXPECT_THROW(solve(Graph(1), {.threads = -1}), UsageError);
  EXPECT_THROW(solve(Graph(1), {.timeout = std::nan("")}), UsageError);
}

}  // namespace
}  // namespace snakeg
