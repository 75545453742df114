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
    const Graph graph = random_graph(random, 4 + round % 7, 0.5);
    const VertexSet base = graph.vertices() & ~before(2);
    std::array<std::uint16_t, 16> rows{};
    for (const int v : Members(base)) rows[v] = graph.neighbours(v) & base;
    paths.survey(rows.data(), graph.order() - 2);
    expect_path_ends(paths.ends(), graph, base);
    Relation ends;
    paths.ends_with(graph.neighbours(1) & base, ends);
    expect_path_ends(ends, graph, base | bit(1));
  }
}

}  // namespace
}  // namespace snakeg
