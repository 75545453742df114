// A large board as text, with two characters for each cell and no names.
#pragma once

#include <map>
#include <string>

#include "graph/cells.hpp"

namespace snakeg {

/// Whether each step of the walk goes to the cell above, below or beside, so that a line can show
/// it.
bool can_sketch(const Board& board, const Moves& walk);

/// A wall is #, a cell is a dot unless it has a sign of its own, and the walk is a line. To close
/// it, repeat its first vertex. The margins number the rows and columns as the cells' names do.
std::string board_sketch(const Board& board, const Moves& walk, const std::map<int, char>& signs);

}  // namespace snakeg
