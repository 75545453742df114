#include "graph/edge_walk.hpp"

#include "graph/structure.hpp"
#include "graph/vertex_sets.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// Walks while the graph stays connected, or stays disconnected. Gives the number of trials.
int walk_by_connectivity(EdgeWalk& walk) {
  const bool kept = is_connected(walk.graph());
  int trials = 0;
  for (; const auto trial = walk.next(); ++trials) {
    const Graph next = walk.graph_of(*trial);
    walk.record(*trial, is_connected(next) == kept, next);
  }
  return trials;
}

TEST(EdgeWalk, EndsAtAnExtremeWithOneTrialForEachEdge) {
  Graph petersen = Graph::from_graph6(kPetersen);
  petersen.double_edge(0, 1);
  EdgeWalk down(petersen, Direction::fewer_edges);
  EXPECT_EQ(walk_by_connectivity(down), 16);
  EXPECT_EQ(down.graph().edge_count(), 9);
  EXPECT_TRUE(down.graph().double_edges().empty());

  EdgeWalk up(Graph(6), Direction::more_edges);
  EXPECT_EQ(walk_by_connectivity(up), 15);
  const VertexSet piece = reach(up.graph(), 1, up.graph().vertices());
  EXPECT_TRUE(is_clique(up.graph(), piece) && is_clique(up.graph(), before(6) & ~piece));
}

TEST(EdgeWalk, StopsByItsRule) {
  const Graph petersen = Graph::from_graph6(kPetersen);
  EdgeWalk first_success(petersen, Direction::fewer_edges, {.accepted = 1});
  EXPECT_EQ(walk_by_connectivity(first_success), 1);

  EdgeWalk two_failures(petersen, Direction::fewer_edges, {.rejected = 2});
  const int trials = walk_by_connectivity(two_failures);
  EXPECT_EQ(trials, petersen.edge_count() - two_failures.graph().edge_count() + 2);

  EdgeWalk open(petersen, Direction::fewer_edges, {.undecided = 3});
  while (const auto trial = open.next()) open.record(*trial, std::nullopt, petersen);
  EXPECT_EQ(open.undecided().size(), 3);
  EXPECT_FALSE(open.has_moved());
}

}  // namespace
}  // namespace snakeg
