#include "census/path_ends.hpp"

#include "graph/structure.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// Where a path from `v` through all of `rest` can stop.
VertexSet path_stops(const Graph& graph, int v, VertexSet rest) {
  VertexSet stops = rest == 0 ? bit(v) : 0;
  for (const int next : Members(graph.neighbours(v) & rest)) {
    stops |= path_stops(graph, next, rest & ~bit(next));
  }
  return stops;
}

void expect_path_ends(const VertexPairs& ends, const Graph& graph, VertexSet within) {
  for (const int v : Members(within)) {
    EXPECT_EQ(ends[v], path_stops(graph, v, within & ~bit(v))) << graph.graph6() << " from " << v;
  }
}

TEST(PathEnds, AreThoseOfAPlainSearchWithAndWithoutTwoMoreVertices) {
  Random random = seeded(13);
  PathEnds paths;
  for (int round = 0; round < 200; ++round) {
    const Graph graph = random_graph(random, 3 + round % 10, round % 10 < 7 ? 0.5 : 0.35);
    const int newest = graph.order() - 1;
    const auto rows_before = [&](int order) {
      AdjacencyRows rows{};
      for (int v = 0; v < order; ++v) rows[v] = graph.neighbours(v) & before(order);
      return rows;
    };
    paths.set_base(rows_before(newest - 1), newest - 1);
    expect_path_ends(paths.base_ends(), graph, before(newest - 1));
    paths.find_covers(rows_before(newest));
    VertexPairs ends{};
    const VertexSet neighbours = graph.neighbours(newest);
    for (const int a : Members(neighbours)) {
      for (const int b : Members(neighbours)) ends |= paths.ends_through(a, b);
    }
    expect_path_ends(ends, graph, graph.vertices());
  }
}

}  // namespace
}  // namespace snakeg
