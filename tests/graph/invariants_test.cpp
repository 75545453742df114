#include "graph/invariants.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "graph/structure.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// By the definitions, over all sets of vertices.
Invariants by_definition(const Graph& graph) {
  Invariants found{0, 0, graph.order() - 1, 0, {}};
  // For each set, the ends of the paths through it that begin at its lowest vertex.
  std::vector<VertexSet> ends(bit(graph.order()));
  for (VertexSet set = 1; set < ends.size(); ++set) {
    if (!several(set)) ends[set] = set;
    for (const int v : Members(set & (set - 1))) {
      ends[set] |= (ends[set & ~bit(v)] & graph.neighbours(v)) != 0 ? bit(v) : 0;
    }
    if (count(set) > 2 && (ends[set] & graph.neighbours(lowest(set))) != 0) {
      found.girth = found.girth == 0 ? count(set) : std::min(found.girth, count(set));
      found.circumference = std::max(*found.circumference, count(set));
    }
    if (is_clique(graph, set)) found.clique_number = std::max(found.clique_number, count(set));
    if (!is_connected(graph, set)) {
      found.connectivity = std::min(found.connectivity, graph.order() - count(set));
    }
  }
  return found;
}

TEST(GraphInvariants, FollowTheirDefinitions) {
  std::vector<Graph> graphs = graphs_up_to(kSanitized ? 6 : 8);
  Random random = seeded(16);
  for (int i = 0; i < (kSanitized ? 30 : 1500); ++i) {
    graphs.push_back(i % 2 == 0 ? random_sparse_graph(random, 9 + i % 7, 2 + i % 19)
                                : random_graph(random, 9 + i % 5, 0.2 + 0.05 * (i % 13)));
  }
  for (const Graph& graph : graphs) {
    const Invariants ours = invariants_of(graph, 1 << 22, {});
    const Invariants plain = by_definition(graph);
    ASSERT_EQ(std::tie(ours.girth, ours.circumference, ours.connectivity, ours.clique_number),
              std::tie(plain.girth, plain.circumference, plain.connectivity, plain.clique_number))
        << graph.graph6();
  }
}

using InvariantColumns = ShellTest;

TEST_F(InvariantColumns, AreThoseOfFamousGraphs) {
  EXPECT_EQ(output("snakeg solve -q --invariants --graph Petersen --graph J7 --graph K3,25 "
                   "--graph P9 --graph 5x5 --graph '?' | cut -f9-"),
            "girth\tcircumference\tconnectivity\tclique_number\tautomorphisms\n"
            "5\t9\t3\t2\t120\n6\t27\t3\t2\t28\n4\t6\t3\t2\t93067260259985915904000000\n"
            "0\t0\t1\t2\t2\n4\t24\t2\t2\t8\n0\t0\t0\t0\t1\n");
}

TEST_F(InvariantColumns, ALimitLeavesTheCircumferenceOpen) {
  const Ran ran = run("snakeg solve --invariants --json --timeout 1e-9 --graph K2,9");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, HasSubstr(R"("girth":4,"circumference":null,"connectivity":2)"));
}

}  // namespace
}  // namespace snakeg
