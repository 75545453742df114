// A board and a position on it, as text.
#pragma once

#include "graph/cells.hpp"

namespace snakeg {

/// Each cell shows its name, which is what a player types.
std::string board_picture(const std::vector<Square>& squares, const Names& names,
                          const Snake& snake, std::optional<int> apple);

/// Whether the picture shows the whole graph, because its edges are just the sides that cells
/// share.
bool is_plain_board(const Graph& graph, const std::vector<Square>& squares);

}  // namespace snakeg
