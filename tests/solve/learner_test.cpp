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

  SolverContext context{{.backend = Backend::cpu, .threads = 1}};
  Decider decider{context};
  Learner learner{decider, context.border()};
};

TEST_F(Learning, AWinnerIsStrippedOfEveryEdgeThatItCanSpare) {
  const Graph graph = Graph::from_graph6("HmqfC`o");
  const Precedent precedent = studied(graph).value_or(Precedent{});
  const Graph sparse = graph_of(precedent.edges, graph.order());
  EXPECT_TRUE(precedent.wins && (precedent.edges & ~edge_set(graph)) == 0);
  EXPECT_LT(sparse.edge_count(), graph.edge_count());
  EXPECT_EQ(solve(sparse, {.shortcuts = false, .minimal = true}).minimal, true);
}

TEST_F(Learning, ALoserGetsEveryEdgeThatItCanBearAndOtherThreadsHearOfIt) {
  const Graph graph = Graph::from_graph6("HCqbC`O");
  const Precedent precedent = studied(graph).value_or(Precedent{});
  const Graph dense = graph_of(precedent.edges, graph.order());
  EXPECT_TRUE(!precedent.wins && (edge_set(graph) & ~precedent.edges) == 0);
  EXPECT_GT(dense.edge_count(), graph.edge_count());
  EXPECT_EQ(solve(dense, {.shortcuts = false}).weak, Verdict::loss);
  GraphClass seen = GraphClass::narrowest();
  seen.widen_to(graph);
  for (const Edge edge : complement(dense).edges()) {
    if (!seen.admits(dense, edge)) continue;
    EXPECT_EQ(solve(with_edge(dense, edge), {.shortcuts = false}).weak, Verdict::win);
  }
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
