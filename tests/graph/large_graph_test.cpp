// Graphs past 64 vertices, which keep lists where small ones keep words.
#include <numeric>
#include <set>

#include "graph/invariants.hpp"
#include "graph/sparse6.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "graph/twins.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

TEST(LargeGraph, KeepsTheEdgesThatASetOfPairsDoes) {
  Random random = seeded(1);
  Graph graph(70);
  std::set<Edge> pairs;
  for (int round = 0; round < 5000; ++round) {
    const int u = static_cast<int>(random() % 69);
    const Edge edge{u, u + 1 + static_cast<int>(random() % (69 - u))};
    ASSERT_EQ(graph.adjacent(edge.v, edge.u), pairs.contains(edge));
    round % 3 == 0 ? graph.remove_edge(edge.v, edge.u) : graph.add_edge(edge.u, edge.v);
    round % 3 == 0 ? void(pairs.erase(edge)) : void(pairs.insert(edge));
  }
  EXPECT_EQ(graph.edges(), std::vector(pairs.begin(), pairs.end()));
  EXPECT_EQ(graph.edge_count(), pairs.size());
}

TEST(LargeGraph, RefusesWhatItCannotHold) {
  EXPECT_THROW(Graph(kVertexLimit + 1), InputError);
  EXPECT_THROW(static_cast<void>(Graph(65).neighbours(0)), UsageError);
  EXPECT_THROW(static_cast<void>(Graph(65).vertices()), UsageError);
  EXPECT_THROW(complement(Graph(1001)), InputError);
}

TEST(LargeGraph, ItsCodeIsTheShorterOfGraph6AndSparse6) {
  Random random = seeded(2);
  for (const int order : {65, 128, 129, 300}) {
    for (const double density : {0.0, 0.02, 0.1, 0.2, 0.9}) {
      const Graph graph = random_graph(random, order, density);
      std::string sparse6;
      append_sparse6(graph, sparse6);
      EXPECT_EQ(graph_code(graph).size(), std::min(sparse6.size(), graph.graph6().size()));
      EXPECT_TRUE(graph_of_line(sparse6) == graph && Graph::from_graph6(graph.graph6()) == graph);
      const Graph doubled = randomly_doubled(random, graph);
      EXPECT_EQ(graph_code(doubled), graph_code(graph));
      EXPECT_TRUE(graph_of_line(graph_line(doubled)) == doubled);
    }
  }
  EXPECT_EQ(graph_code(Graph(64)), Graph(64).graph6());
}

TEST(LargeGraph, ItsCutVertexCutsIt) {
  Random random = seeded(3);
  int with_cut = 0;
  constexpr int kRounds = 200;
  for (int round = 0; round < kRounds; ++round) {
    const Graph graph = relabelled(
        random, with_longer_path(random, random_sparse_graph(random, 12, 4 + round % 16), 60));
    const auto cuts = [&](int v) { return components_without(graph, {&v, 1}).size() > 1; };
    Vertices all(graph.order());
    std::iota(all.begin(), all.end(), 0);
    const std::optional<int> cut = find_cut_vertex(graph);
    EXPECT_TRUE(cut ? cuts(*cut) : std::ranges::none_of(all, cuts)) << graph.graph6();
    with_cut += cut ? 1 : 0;
  }
  EXPECT_THAT(with_cut, AllOf(::testing::Gt(10), ::testing::Lt(kRounds - 10)));
}

TEST(LargeGraph, TwinsAreThoseThatTheDenseEngineFolds) {
  Random random = seeded(4);
  for (const Graph& simple : graphs_up_to(6)) {
    const Graph graph = random() % 2 == 0 ? simple : randomly_doubled(random, simple);
    const FoldedGraph folded = fold_twins(graph);
    for (const int leader : Members(folded.leaders))
      EXPECT_EQ(twin_sets(graph)[leader], folded.twins[leader]);
  }
}

TEST(LargeGraph, HasItsInvariants) {
  const auto invariants = [](const char* name) {
    const Invariants of = invariants_of(named(name), 1 << 24, {});
    return std::tuple(of.girth, of.circumference.value_or(-1), of.connectivity.value_or(-1),
                      of.clique_number.value_or(-1), of.automorphisms.value_or(""));
  };
  EXPECT_EQ(invariants("9x9"), std::tuple(4, 80, 2, 2, "8"));
  EXPECT_EQ(invariants("king 9 10"), std::tuple(3, 90, 3, 4, "4"));
  EXPECT_EQ(invariants("torus 9 10"), std::tuple(4, 90, 4, 2, "360"));
  EXPECT_EQ(invariants("J17"), std::tuple(6, 67, 3, 2, "68"));
  EXPECT_EQ(invariants("P2000"), std::tuple(0, 0, 1, 2, "2"));
  EXPECT_EQ(std::get<3>(invariants("cliques 70")), 70);
}

TEST(LargeGraph, IsomorphicOnesHaveOneCanonicalLine) {
  Random random = seeded(5);
  for (const char* name : {"J17", "30x40"}) {
    Graph graph = named(name);
    const std::optional<std::string> simple = canonical_line(graph);
    EXPECT_EQ(canonical_line(relabelled(random, graph)), simple);
    graph.double_edge(0, *graph.adjacent_to(0).begin());
    EXPECT_NE(canonical_line(graph), simple);
  }
}

}  // namespace
}  // namespace snakeg
