// Twins have the same neighbours, apart from each other, and the same double edges. Swapping two
// changes nothing in the game, so the engine tells only their classes apart, and cliques shrink by
// factorials.
#pragma once

#include <array>

#include "game/folded_graph.hpp"
#include "snakeg/graph.hpp"

namespace snakeg {

/// Its goal is the order: the snake must cover the whole graph.
FoldedGraph fold_twins(const Graph& graph);
/// The same with every vertex in a class of its own.
FoldedGraph unfolded(const Graph& graph);

/// For each vertex, its whole class.
using TwinSets = std::array<VertexSet, kMaxOrder>;
TwinSets twin_sets(const Graph& graph);

}  // namespace snakeg
