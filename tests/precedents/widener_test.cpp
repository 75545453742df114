// Widening a precedent, and the policy of when that pays.
#include <algorithm>
#include <deque>

#include "graph/structure.hpp"
#include "solve/decider.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class Widening : public ::testing::Test {
 protected:
  /// Solves a graph that no shortcut decides, and gives the precedent that is then kept for it.
  std::optional<Precedent> widened(const Graph& graph) {
    EXPECT_EQ(decider.decide(graph, {}).method, Method::dense);
    return decider.precedents()->find_recent(edge_set<LargeEdgeSet>(graph), graph.order());
  }

  /// Whether the graph is itself a precedent, and has that verdict.
  bool is_kept_as_it_is(const Graph& graph, Verdict verdict) {
    const Precedent wanted = precedent_of(graph, verdict == Verdict::win);
    return decider.precedents()->find_recent(wanted.edges, wanted.order) == wanted &&
           solve(graph, {.shortcuts = false}).strong == verdict;
  }

  SolverContext context{{.backend = Backend::cpu, .threads = 1}};
  Decider decider{context, Recall::precedents};
};

TEST_F(Widening, AWinnerLosesEdgesUntilItCannotSpareOne) {
  const Graph graph = Graph::from_graph6("HmqfC`o");
  const Precedent precedent = widened(graph).value_or(Precedent{});
  const Graph sparse = graph_of(precedent.edges, graph.order());
  EXPECT_TRUE(precedent.wins && is_subgraph(sparse, graph));
  EXPECT_LT(sparse.edge_count(), graph.edge_count());
  EXPECT_EQ(solve(sparse, {.shortcuts = false}).strong, Verdict::win);
  EXPECT_TRUE(std::ranges::any_of(sparse.edges(), [&](Edge edge) {
    return is_kept_as_it_is(without_edge(sparse, edge), Verdict::loss);
  }));
}

TEST_F(Widening, ALoserGainsEdgesUntilItCannotBearOneAndOtherThreadsFindIt) {
  const Graph graph = Graph::from_graph6("HCqbC`O");
  const Precedent precedent = widened(graph).value_or(Precedent{});
  const Graph dense = graph_of(precedent.edges, graph.order());
  EXPECT_TRUE(!precedent.wins && is_subgraph(graph, dense));
  EXPECT_GT(dense.edge_count(), graph.edge_count());
  EXPECT_EQ(solve(dense, {.shortcuts = false}).weak, Verdict::loss);
  EXPECT_TRUE(std::ranges::any_of(complement(dense).edges(), [&](Edge edge) {
    return is_kept_as_it_is(with_edge(dense, edge), Verdict::win);
  }));
  EXPECT_EQ(Decider(context, Recall::precedents).decide(graph, {}).method, Method::precedent);
}

TEST_F(Widening, ALoserOfASparseClassStaysWithinIt) {
  const Graph graph = Graph::from_graph6(R"(O????A?oB?E?E?@_@gAf?)");
  const Precedent precedent = widened(graph).value_or(Precedent{});
  const Graph wider = graph_of(precedent.edges, graph.order());
  EXPECT_TRUE(!precedent.wins && is_subgraph(graph, wider));
  EXPECT_GT(wider.edge_count(), graph.edge_count());
  EXPECT_EQ(girth_of(wider, 4), 0);
  EXPECT_EQ(solve(wider, {.shortcuts = false}).weak, Verdict::loss);
}

TEST_F(Widening, AWeakOnlyGraphSettlesOnlyItsLike) {
  const Graph graph = Graph::from_graph6(kWeakOnly);
  EXPECT_FALSE(widened(graph).has_value());
  Random random = seeded(3);
  const Decision again = decider.decide(relabelled(random, graph), {});
  EXPECT_TRUE(again.method == Method::precedent && again.is_weak_only());
  for (const Direction direction : {Direction::fewer_edges, Direction::more_edges}) {
    for (const Edge edge : changeable_edges(graph, direction)) {
      const Graph other = changed(graph, direction, edge);
      const Decision decision = decider.decide(other, {});
      const Result result = solve(other, {.shortcuts = false});
      EXPECT_TRUE(decision.strong == result.strong && decision.weak == result.weak)
          << other.graph6();
    }
  }
}

TEST_F(Widening, ALoserKeepsNearTheEdgesOfASparseCensus) {
  const Graph graph = Graph::from_graph6(R"(O????A?oB?E?E?@_@gAf?)");
  decider.precedents()->policy().note_precedent(Graph::from_graph6("O~~~~~~~~~~~~~~~~~~~~"));
  decider.precedents()->policy().expect({.tests_maximal = true, .most_edges = graph.edge_count()});
  EXPECT_EQ(count(widened(graph).value_or(Precedent{}).edges),
            tuning::most_edges_of_loser(graph.order(), graph.edge_count()));
}

TEST_F(Widening, NothingComesOfALimit) {
  const Graph petersen = Graph::from_graph6(kPetersen);
  EXPECT_EQ(decider.decide(petersen, {.seconds = 0}).limit, Reason::time_limit);
  EXPECT_EQ(decider.decide(petersen, {.by_search = false}).method, Method::none);
}

/// A game in which exactly the connected graphs win. Its answers wait in a queue, as on a GPU.
struct ConnectivityOracle final : TrialOracle {
  std::optional<Precedent> look_up(const Graph& /*graph*/, Expected /*expected*/) override {
    return std::nullopt;
  }
  bool is_too_large(const Graph& graph) override { return graph.edge_count() > most_edges; }
  std::optional<Solved> solve(const Graph& graph, double seconds, const Callback& later) override {
    const Solved solved{is_connected(graph), seconds};
    if (!later) return solved;
    queued.emplace_back([later, solved] { later(solved); });
    return std::nullopt;
  }
  std::deque<std::function<void()>> queued;
  int most_edges = kEdgeLimit;
};

TEST(Widener, LateAnswersNeverTakeTwoEdgesThatCannotBothGo) {
  // Each edge of this graph can be spared, so all of the first trials succeed.
  const Graph graph = Graph::from_graph6(kPetersen);
  ConnectivityOracle oracle;
  PrecedentPolicy policy;
  policy.note_precedent(graph);  // Its class is sparse, so the walk goes on after a failure.
  std::vector<Graph> winners;
  Widener widener(oracle, policy, [&](const Precedent& kept, const LargeEdgeSet& /*origin*/) {
    const Graph stored = graph_of(kept.edges, kept.order);
    EXPECT_EQ(kept.wins, is_connected(stored));
    if (kept.wins) winners.push_back(stored);
  });
  widener.allow_pending();
  EXPECT_FALSE(widener.widen(precedent_of(graph, true), kNoTimeLimit));
  EXPECT_EQ(oracle.queued.size(), graph.edge_count());
  for (; !oracle.queued.empty(); oracle.queued.pop_front()) oracle.queued.front()();
  ASSERT_EQ(winners.size(), 1);
  EXPECT_EQ(winners.front().edge_count(), graph.order() - 1);
}

TEST(Widener, OnlyACensusOfEveryGraphSolvesTrialsThatAreTooLarge) {
  // A 4-cycle and a lone vertex. The walk tries the two chords first.
  const Graph loser = Graph::from_graph6("Dl?");
  for (const bool has_every_graph : {false, true}) {
    ConnectivityOracle oracle;
    oracle.most_edges = 5;
    PrecedentPolicy policy;
    policy.expect({.has_every_graph = has_every_graph});
    policy.note_precedent(Graph::from_graph6("D~{"));
    int edges = 0;
    Widener(oracle, policy, [&](const Precedent& kept, const LargeEdgeSet& /*origin*/) {
      if (!kept.wins) edges = count(kept.edges);
    }).widen(precedent_of(loser, false), kNoTimeLimit);
    EXPECT_EQ(edges, has_every_graph ? 6 : 5);
  }
}

TEST(PrecedentPolicy, ACensusOfEveryGraphGoesOnThoughNothingMatches) {
  PrecedentPolicy policy;
  policy.expect({.has_every_graph = true});
  for (int i = 0; i < tuning::kFirstCredit; ++i) policy.note_solved_trial();
  EXPECT_TRUE(policy.searches_index() && policy.widens_solved_graphs());
}

TEST(PrecedentPolicy, StopsWhereNothingMatchesAndStartsAgainWhereSomethingDoes) {
  PrecedentPolicy policy;
  policy.note_precedent(Graph::from_graph6("D~{"));
  EXPECT_TRUE(policy.searches_index() && policy.widens_losers_by_theorem());
  // However many matches there have been, they pay for only so many failures.
  for (int i = 0; i < tuning::kMostCredit; ++i) policy.note_recent_match();
  for (int i = 0; i < tuning::kMostCredit / tuning::kCostOfSolve; ++i) policy.note_solved_trial();
  EXPECT_FALSE(policy.searches_index() || policy.widens_solved_graphs());
  policy.note_recent_match();
  EXPECT_TRUE(policy.searches_index() && policy.widens_solved_graphs());
}

}  // namespace
}  // namespace snakeg
