// A board and a position on it, as text.
#pragma once

#include "graph/cells.hpp"

namespace snakeg {

/// On a small board each cell shows its name, which is what a player types. A large one is a
/// sketch.
std::string board_picture(const Board& board, const Names& names, const Snake& snake,
                          std::optional<int> apple);
/// A line that tells what the signs in that picture mean.
std::string_view board_key(const Board& board);

}  // namespace snakeg
