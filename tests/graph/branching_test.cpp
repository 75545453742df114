// Both searches that branch, against every order of the vertices.
#include "graph/cycles/branching.hpp"

#include <set>

#include "graph/twins.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// A cycle as the classes of twins along it, in the lesser of its two directions.
using ClassWord = std::vector<int>;

ClassWord classes_along(CycleView cycle, const TwinSets<VertexSet>& twins) {
  ClassWord forward;
  for (const int v : cycle.subspan(1)) forward.push_back(lowest(twins[v]));
  return std::min(forward, ClassWord(forward.rbegin(), forward.rend()));
}

bool answers(const Graph& graph, const SetQuery<>& query, CycleView cycle) {
  VertexSet covered = 0;
  bool is_cycle = true;
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    covered |= bit(cycle[i]);
    is_cycle &= graph.adjacent(cycle[i], cycle[(i + 1) % cycle.size()]);
  }
  return is_cycle && covered == query.within && std::cmp_equal(cycle.size(), count(covered)) &&
         cycle[0] == query.first && has(query.beside_first, cycle[1]) &&
         has(query.beside_first, cycle.back());
}

std::set<ClassWord> cycles_by_permutations(const Graph& graph, const SetQuery<>& query) {
  const TwinSets<VertexSet> twins = twin_sets(graph);
  std::vector<std::uint8_t> order = {static_cast<std::uint8_t>(query.first)};
  for (const int v : Members(query.within & ~bit(query.first))) order.push_back(v);
  std::set<ClassWord> cycles;
  do {
    if (answers(graph, query, order)) cycles.insert(classes_along(order, twins));
  } while (std::next_permutation(order.begin() + 1, order.end()));
  return cycles;
}

TEST(Branching, BothSearchesListEveryCycleUpToTwins) {
  Random random = seeded(15);
  std::size_t cycles = 0;
  for (int round = 0; round < (kSanitized ? 100 : 600); ++round) {
    const Graph graph = random_sparse_graph(random, 5 + round % 3, 3 + round % 13);
    const TwinSets<VertexSet> twins = twin_sets(graph);
    SetQuery<> query{.within = graph.vertices() & ~bit(static_cast<int>(random() % 12)),
                     .lists_all = true};
    query.first = round % 2 == 0 ? lowest(query.within) : highest(query.within);
    const VertexSet half = random();
    if (round % 4 < 2) query.beside_first = half | random();
    const std::set<ClassWord> expected = cycles_by_permutations(graph, query);
    cycles += expected.size();

    std::set<ClassWord> found;
    const auto always = [] { return true; };
    const auto collect = [&](CycleView cycle) {
      EXPECT_TRUE(answers(graph, query, cycle)) << graph.graph6();
      found.insert(classes_along(cycle, twins));
      return false;
    };
    EXPECT_EQ(for_each_cycle(graph, query, always, collect), Found::no);
    EXPECT_EQ(std::exchange(found, {}), expected) << graph.graph6();
    EXPECT_EQ(for_each_cycle_by_edges(graph, query, always, collect), Found::no);
    EXPECT_EQ(found, expected) << graph.graph6();

    if (!expected.empty()) {
      EXPECT_EQ(first_of_cycle(graph, query.within), least_degree_vertex(graph, query.within));
    }

    query.lists_all = false;
    EXPECT_EQ(for_each_cycle(graph, query, always, [](CycleView) { return true; }),
              expected.empty() ? Found::no : Found::yes)
        << graph.graph6();
  }
  EXPECT_GT(cycles, 100);
}

}  // namespace
}  // namespace snakeg
