#include <algorithm>
#include <numeric>
#include <set>

#include "graph/spanning.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "graph/twins.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

TEST(Graph, RefusesLoopsStrangersAndTooManyVertices) {
  Graph graph(3);
  EXPECT_THROW(graph.add_edge(1, 1), InputError);
  EXPECT_THROW(graph.add_edge(0, 3), InputError);
  EXPECT_THROW(graph.add_edge(-1, 0), InputError);
  EXPECT_THROW(graph.double_edge(0, 1), InputError);
  EXPECT_THROW(Graph(kVertexLimit + 1), InputError);
}

TEST(Graph, LosesADoubleEdgeOneCopyAtATime) {
  Graph graph = graph_from(2, {{0, 1}});
  graph.double_edge(1, 0);
  EXPECT_EQ(graph.edge_count(), 1);
  graph.remove_edge(0, 1);
  EXPECT_EQ(graph, graph_from(2, {{0, 1}}));
  graph.remove_edge(0, 1);
  EXPECT_EQ(graph, Graph(2));
}

TEST(Symmetry, TheCanonicalFormIgnoresLabels) {
  Random random = seeded(1);
  for (int order = 0; order <= kMaxOrder; ++order) {
    const Graph graph = random_graph(random, order, order % 3 == 0 ? 0.05 : 0.5);
    EXPECT_EQ(canonical_form(graph), canonical_form(relabelled(random, graph)));
    EXPECT_EQ(canonical_form(graph).edge_count(), graph.edge_count());
  }
}

TEST(Symmetry, OneEdgeFromEachOrbitGivesEverySubgraph) {
  const auto subgraphs = [](const Graph& graph, const std::vector<Edge>& edges) {
    std::set<std::string> forms;
    for (const Edge edge : edges) forms.insert(canonical_form(without_edge(graph, edge)).graph6());
    return forms;
  };
  for (const Graph& graph : graphs_up_to(6)) {
    EXPECT_EQ(subgraphs(graph, one_from_each_orbit(graph, graph.edges())),
              subgraphs(graph, graph.edges()));
  }
  const Graph petersen = Graph::from_graph6(kPetersen);
  EXPECT_EQ(one_from_each_orbit(petersen, petersen.edges()).size(), 1);
}

TEST(Twins, FoldCliquesAndIndependentSetsButMindDoubleEdges) {
  Graph bowtie = Graph::from_graph6("D{c");
  EXPECT_EQ(count(fold_twins(bowtie).leaders), 3);
  EXPECT_EQ(count(fold_twins(Graph::from_graph6("FFzf?")).leaders), 2);
  EXPECT_EQ(count(fold_twins(Graph::from_graph6(kPetersen)).leaders), 10);
  bowtie.double_edge(0, 1);
  EXPECT_EQ(count(fold_twins(bowtie).leaders), 4);
}

bool spans_by_some_permutation(const Graph& pattern, const Graph& graph) {
  std::vector<int> image(graph.order());
  std::iota(image.begin(), image.end(), 0);
  const std::vector<Edge> edges = pattern.edges();
  const auto kept = [&](Edge edge) { return graph.adjacent(image[edge.u], image[edge.v]); };
  do {
    if (std::all_of(edges.begin(), edges.end(), kept)) return true;
  } while (std::next_permutation(image.begin(), image.end()));
  return false;
}

TEST(Spanning, AgreesWithTryingEveryPermutation) {
  Random random = seeded(2);
  int found = 0;
  for (int round = 0; round < 400; ++round) {
    const Graph pattern = random_graph(random, 6, 0.45);
    const Graph graph = random_graph(random, 6, 0.55);
    const bool expected = spans_by_some_permutation(pattern, graph);
    EXPECT_EQ(spans(pattern, graph), expected) << pattern.graph6() << " " << graph.graph6();
    found += expected ? 1 : 0;
  }
  EXPECT_GT(found, 100);
  EXPECT_LT(found, 300);
}

TEST(Spanning, ASearchThatRunsOutGivesNoAnswer) {
  Graph cycle(28);
  for (int v = 0; v < 28; ++v) cycle.add_edge(v, (v + 1) % 28);
  const Graph snark = Graph::from_graph6(kFlowerSnark7);
  EXPECT_EQ(spans(cycle, snark, Deadline(0)), std::nullopt);
  if (kSanitized) return;  // The whole search would take seconds.
  EXPECT_EQ(spans(cycle, snark), false);
}

}  // namespace
}  // namespace snakeg
