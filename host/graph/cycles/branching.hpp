// Two backtracking searches for cycles in a small graph. One branches on vertices
// (path_search.hpp), which starts sooner and exploits twins, and one on edges (partial_cycle.hpp),
// which prunes far more in a larger, sparse graph. They can list all cycles, as the frames of
// precedents need. To find one, ask cycle_finder.hpp.
//
// Both functions take the same two callbacks. `take_step()` is called before each step, and returns
// false to give up. `visit(CycleView)` gets each cycle, and returns true to stop. The result is
// Found::yes if `visit` stopped the search, Found::unknown if it gave up, and Found::no if it ran
// to its end.
#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "graph/cycles/partial_cycle.hpp"
#include "graph/cycles/path_search.hpp"

namespace snakeg {

/// With `random`, a coin decides at each step whether an edge is first taken or first refused.
template <class TakeStep, class Visit>
Found for_each_cycle_by_edges(const Graph& graph, const SetQuery<>& query,
                              const TakeStep& take_step, const Visit& visit,
                              std::minstd_rand* random = nullptr) {
  using Node = PartialCycle<VertexSet>;
  std::vector<Node> stack;
  if (const auto root = Node::root(SetGraph<VertexSet>(graph), query)) stack.push_back(*root);
  while (!stack.empty()) {
    if (!take_step()) return Found::unknown;
    const std::size_t size = stack.size();
    if (const std::optional<Snake> found = Node::step(stack)) {
      std::array<std::uint8_t, kMaxOrder> cycle;
      std::ranges::rotate_copy(*found, std::ranges::find(*found, query.first), cycle.begin());
      if (visit(CycleView(cycle.data(), found->size()))) return Found::yes;
    } else if (random != nullptr && stack.size() > size && (*random)() % 2 == 0) {
      std::swap(stack[size - 1], stack[size]);
    }
  }
  return Found::no;
}

/// Chooses the search that suits the graph.
template <class TakeStep, class Visit>
Found for_each_cycle(const Graph& graph, const SetQuery<>& query, const TakeStep& take_step,
                     const Visit& visit) {
  if (graph.order() > tuning::kMostOrderByVertices &&
      2 * graph.edge_count() <= tuning::kMostMeanDegreeByEdges * graph.order()) {
    return for_each_cycle_by_edges(graph, query, take_step, visit);
  }
  return PathSearch(graph, query, take_step, visit).run();
}

}  // namespace snakeg
