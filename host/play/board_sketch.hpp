// A large board as text, with two characters for each cell and no names.
#pragma once

#include <map>
#include <string>

#include "graph/cells.hpp"

namespace snakeg {

/// Whether a line can show the walk: each step goes to the cell above, below or beside, and the
/// rows are not shifted, as those of hexagons are.
bool can_sketch(const Board& board, const Moves& walk);

/// A wall is #, a cell is a dot unless it has a sign of its own, and the walk is a line. To close
/// it, repeat its first vertex. The margins number the rows and columns as the cells' names do.
std::string board_sketch(const Board& board, const Moves& walk, const std::map<int, char>& signs);

}  // namespace snakeg
