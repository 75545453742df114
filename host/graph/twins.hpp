// Twins have the same neighbours, apart from each other, and the same double edges. Swapping two
// changes nothing in the game, so the engine tells only their classes apart, and cliques shrink by
// factorials.
#pragma once

#include "game/board.hpp"
#include "snakeg/graph.hpp"

namespace snakeg {

/// The board on which the snake must cover the whole graph.
Board fold_twins(const Graph& graph);

}  // namespace snakeg
