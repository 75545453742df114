// The cells of a board, as vertices.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "graph/names.hpp"

namespace snakeg {

/// Row 1 is at the top, and column 1 at the left.
struct Square {
  int row = 0;
  int column = 0;
  friend auto operator<=>(const Square&, const Square&) = default;
};

/// As "r2c5".
std::string cell_name(Square square);

/// The shape of the cells, which lie in rows in each case. Rows of hexagons are shifted by half a
/// cell to the right and back in turn. Triangles point up and down in turn, the first of them up.
enum class Tiling : std::uint8_t { squares, hexagons, triangles };
/// For these two, rows and columns count from 0.
constexpr bool points_up(Square triangle) { return (triangle.row + triangle.column) % 2 == 0; }
bool share_side(Tiling tiling, Square a, Square b);

/// A graph whose vertices are cells.
class Board {
 public:
  /// The squares must differ. They are moved so that rows and columns count from 0.
  Board(const Graph& graph, std::vector<Square> squares);

  [[nodiscard]] const std::vector<Square>& squares() const { return squares_; }
  /// What the first row and column were before that.
  [[nodiscard]] Square origin() const { return origin_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  /// Empty for a wall, and off the board.
  [[nodiscard]] std::optional<int> vertex_at(Square square) const;
  [[nodiscard]] Tiling tiling() const { return tiling_; }
  /// Whether the edges are just the sides that cells share, so that the cells show the whole graph.
  [[nodiscard]] bool is_plain() const { return is_plain_; }

 private:
  [[nodiscard]] bool has_sides_as_edges(const Graph& graph, Tiling tiling) const;

  std::vector<Square> squares_;
  Square origin_;
  int rows_;
  int columns_;
  /// Row by row.
  std::vector<std::optional<int>> vertices_;
  Tiling tiling_ = Tiling::squares;
  bool is_plain_ = false;
};

/// A graph is a board by names such as "r2c5" or "(2, 5)", where no edge passes through a square;
/// or else by being a grid of 2 by 3 or more.
std::optional<Board> board_of(const Graph& graph, const Names& names);

}  // namespace snakeg
