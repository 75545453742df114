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

void expect_path_ends(const Relation& ends, const Graph& graph, VertexSet within) {
  for (const int v : Members(within)) {
    EXPECT_EQ(ends[v], path_stops(graph, v, within & ~bit(v))) << graph.graph6() << " from " << v;
  }
}

TEST(PathEnds, AreThoseOfAPlainSearchWithAndWithoutOneMoreVertex) {
  Random random = seeded(13);
  PathEnds paths;
  for (int round = 0; round < 200; ++round) {
    const Graph graph = random_graph(random, 3 + round % 8, 0.5);
    const int newest = graph.order() - 1;
    const VertexSet base = before(newest);
    Relation rows{};
    for (const int v : Members(base)) rows[v] = graph.neighbours(v) & base;
    paths.survey(rows, newest);
    expect_path_ends(paths.ends(), graph, base);
    paths.find_covers();
    Relation ends{};
    const VertexSet join = graph.neighbours(newest);
    for (const int v : Members(join)) paths.add_neighbour(join & before(v), v, ends);
    expect_path_ends(ends, graph, graph.vertices());
  }
}

}  // namespace
}  // namespace snakeg
