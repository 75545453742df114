// The cells of a board, as vertices.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graph/names.hpp"

namespace snakeg {

/// Row 1 is at the top, and column 1 at the left.
struct Square {
  int row = 0;
  int column = 0;
  friend bool operator==(const Square&, const Square&) = default;
};

/// As "r2c5".
std::string cell_name(Square square);

/// Whether two squares share a side.
bool are_beside(Square a, Square b);

/// A square for each vertex, counted from 0, if the graph is a board: by names such as "r2c5" or
/// "(2, 5)", where no edge passes through a square; or else by being a grid of 2 by 3 or more.
std::optional<std::vector<Square>> squares_of(const Graph& graph, const Names& names);

}  // namespace snakeg
