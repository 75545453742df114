// Twins have the same neighbours, apart from each other, and the same double edges. Swapping two
// changes nothing in the game, so the engine tells only their classes apart, and cliques shrink by
// factorials.
#pragma once

#include <vector>

#include "game/folded_graph.hpp"
#include "graph/wide_set.hpp"
#include "snakeg/graph.hpp"

namespace snakeg {

/// For a small graph. Its goal is the order: the snake must cover the whole graph.
FoldedGraph fold_twins(const Graph& graph);
/// The same with every vertex in a class of its own.
FoldedGraph unfolded(const Graph& graph);

/// For each vertex of a graph of any order, the lowest vertex of its class.
std::vector<int> lowest_twins(const Graph& graph);

/// The order must not pass the set's capacity.
template <class Set = VertexSet>
TwinSets<Set> twin_sets(const Graph& graph) {
  const std::vector<int> first = lowest_twins(graph);
  TwinSets<Set> sets{};
  for (int v = 0; v < graph.order(); ++v) sets[first[v]] |= only<Set>(v);
  for (int v = 0; v < graph.order(); ++v) sets[v] = sets[first[v]];
  return sets;
}

}  // namespace snakeg
