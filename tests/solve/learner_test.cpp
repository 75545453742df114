#include <algorithm>

#include "graph/structure.hpp"
#include "solve/decider.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class Learning : public ::testing::Test {
 protected:
  /// Gives the precedent that a learner has for a graph once it has studied it.
  std::optional<Precedent> studied(const Graph& graph) {
    EXPECT_FALSE(learner.rule(graph, Found::unknown, kNoTimeLimit).has_value());
    learner.study(graph, decider.decide(graph, {}));
    return learner.rule(graph, Found::unknown, kNoTimeLimit);
  }

  /// Whether the graph is itself a precedent, and has that verdict.
  bool is_known_just_so(const Graph& graph, Verdict verdict) {
    const std::optional<Precedent> known = learner.recall(edge_set(graph), graph.order());
    return known && known->edges == edge_set(graph) && known->wins == (verdict == Verdict::win) &&
           solve(graph, {.shortcuts = false}).strong == verdict;
  }

  SolverContext context{{.backend = Backend::cpu, .threads = 1}};
  Decider decider{context};
  Learner learner{decider, context.border()};
};

TEST_F(Learning, AWinnerIsStrippedUntilItCannotSpareAnEdge) {
  const Graph graph = Graph::from_graph6("HmqfC`o");
  const Precedent precedent = studied(graph).value_or(Precedent{});
  const Graph sparse = graph_of(precedent.edges, graph.order());
  EXPECT_TRUE(precedent.wins && (precedent.edges & ~edge_set(graph)) == 0);
  EXPECT_LT(sparse.edge_count(), graph.edge_count());
  EXPECT_EQ(solve(sparse, {.shortcuts = false}).strong, Verdict::win);
  EXPECT_TRUE(std::ranges::any_of(sparse.edges(), [&](Edge edge) {
    return is_known_just_so(without_edge(sparse, edge), Verdict::loss);
  }));
}

TEST_F(Learning, ALoserGetsEdgesUntilItCannotBearOneAndOtherThreadsHearOfIt) {
  const Graph graph = Graph::from_graph6("HCqbC`O");
  const Precedent precedent = studied(graph).value_or(Precedent{});
  const Graph dense = graph_of(precedent.edges, graph.order());
  EXPECT_TRUE(!precedent.wins && (edge_set(graph) & ~precedent.edges) == 0);
  EXPECT_GT(dense.edge_count(), graph.edge_count());
  EXPECT_EQ(solve(dense, {.shortcuts = false}).weak, Verdict::loss);
  EXPECT_TRUE(std::ranges::any_of(complement(dense).edges(), [&](Edge edge) {
    return is_known_just_so(with_edge(dense, edge), Verdict::win);
  }));
  EXPECT_TRUE(
      Learner(decider, context.border()).rule(graph, Found::unknown, kNoTimeLimit).has_value());
}

TEST_F(Learning, ALoserOfASparseClassIsWidenedOnlyWithinIt) {
  const Graph graph = Graph::from_graph6(R"(O????A?oB?E?E?@_@gAf?)");
  const Precedent precedent = studied(graph).value_or(Precedent{});
  const Graph wider = graph_of(precedent.edges, graph.order());
  EXPECT_TRUE(!precedent.wins && (edge_set(graph) & ~precedent.edges) == 0);
  EXPECT_GT(wider.edge_count(), graph.edge_count());
  EXPECT_FALSE(has_cycle_up_to(wider, 4));
  EXPECT_EQ(solve(wider, {.shortcuts = false}).weak, Verdict::loss);
}

TEST_F(Learning, NothingComesOfAWeakWinOrOfALimit) {
  EXPECT_FALSE(studied(Graph::from_graph6(kWeakOnly)).has_value());
  const Graph petersen = Graph::from_graph6(kPetersen);
  learner.study(petersen, decider.decide(petersen, {.seconds = 0}));
  EXPECT_FALSE(learner.rule(petersen, Found::unknown, kNoTimeLimit).has_value());
}

}  // namespace
}  // namespace snakeg
