#include "graph/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

#include "graph/structure.hpp"

namespace snakeg {
namespace {

using Squares = std::vector<Square>;

bool are_distinct(Squares squares) {
  std::ranges::sort(squares);
  return std::ranges::adjacent_find(squares) == squares.end();
}

std::optional<Square> square_named(std::string_view name) {
  auto take = [rest = name]() mutable {
    rest.remove_prefix(std::min(rest.find_first_of("0123456789"), rest.size()));
    short number = 0;
    rest.remove_prefix(std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr -
                       rest.data());
    return number;
  };
  const Square square{take(), take()};
  if (name == cell_name(square) || name == fmt::format("({}, {})", square.row, square.column))
    return square;
  return std::nullopt;
}

std::optional<Squares> squares_by_name(const Graph& graph, const Names& names) {
  Squares squares;
  for (const std::string& name : names.vertices) {
    const std::optional<Square> square = square_named(name);
    if (!square) return std::nullopt;
    squares.push_back(*square);
  }
  if (squares.empty() || !are_distinct(squares)) return std::nullopt;
  for (const auto [u, v] : graph.edges()) {
    const int rows = std::abs(squares[u].row - squares[v].row);
    const int columns = std::abs(squares[u].column - squares[v].column);
    if (std::gcd(rows, columns) != 1 || std::max(rows, columns) > 2) return std::nullopt;
  }
  const auto [top, bottom] = std::ranges::minmax(squares, {}, &Square::row);
  const auto [left, right] = std::ranges::minmax(squares, {}, &Square::column);
  const Square last{bottom.row - top.row, right.column - left.column};
  // A few cells that lie far apart would make a huge picture of walls.
  constexpr int kMostSquaresPerCell = 256;
  const bool is_sparse =
      std::max(last.row, last.column) >= 2 * std::max(graph.order(), kMaxOrder) ||
      (last.row + 1) * (last.column + 1) > kMostSquaresPerCell * std::max(graph.order(), kMaxOrder);
  return is_sparse ? std::nullopt : std::optional(squares);
}

/// The distances from the two top corners fix a square.
std::optional<Squares> squares_of_grid(const Graph& graph) {
  std::vector<int> corners;
  for (int v = 0; v < graph.order(); ++v) {
    if (graph.degree(v) == 2) corners.push_back(v);
  }
  if (corners.size() != 4 || graph.order() < 6 || !is_connected(graph)) return std::nullopt;
  const std::vector<int> from_left = distances_from(graph, corners[0]);
  for (const int corner : {corners[1], corners[2]}) {
    const std::vector<int> from_right = distances_from(graph, corner);
    const int columns = from_left[corner] + 1;
    const int rows = graph.order() / columns;
    Squares squares;
    for (int v = 0; v < graph.order(); ++v) {
      const int column = (from_left[v] - from_right[v] + columns - 1) / 2;
      squares.push_back({from_left[v] - column, column});
    }
    const auto is_inside = [&](Square s) {
      return s.row >= 0 && s.row < rows && s.column >= 0 && s.column < columns;
    };
    const auto is_side = [&](Edge edge) {
      return share_side(Tiling::squares, squares[edge.u], squares[edge.v]);
    };
    if (std::ranges::all_of(squares, is_inside) && are_distinct(squares) &&
        graph.edge_count() == 2 * rows * columns - rows - columns &&
        std::ranges::all_of(graph.edges(), is_side)) {
      return squares;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string cell_name(Square square) { return fmt::format("r{}c{}", square.row, square.column); }

bool share_side(Tiling tiling, Square a, Square b) {
  if (a.row == b.row) return std::abs(a.column - b.column) == 1;
  const auto [upper, lower] = std::minmax(a, b);
  if (lower.row != upper.row + 1) return false;
  const int rightward = lower.column - upper.column;
  if (tiling == Tiling::hexagons)
    return rightward == 0 || rightward == (upper.row % 2 == 0 ? -1 : 1);
  return rightward == 0 && (tiling == Tiling::squares || points_up(upper));
}

Board::Board(const Graph& graph, std::vector<Square> squares)
    : squares_(std::move(squares)),
      origin_{std::ranges::min(squares_, {}, &Square::row).row,
              std::ranges::min(squares_, {}, &Square::column).column},
      rows_(std::ranges::max(squares_, {}, &Square::row).row - origin_.row + 1),
      columns_(std::ranges::max(squares_, {}, &Square::column).column - origin_.column + 1),
      vertices_(static_cast<std::size_t>(rows_) * columns_) {
  for (int v = 0; Square & square : squares_) {
    square = {square.row - origin_.row, square.column - origin_.column};
    vertices_[square.row * columns_ + square.column] = v++;
  }
  for (const Tiling tiling : {Tiling::squares, Tiling::hexagons, Tiling::triangles}) {
    if (!has_sides_as_edges(graph, tiling)) continue;
    tiling_ = tiling;
    is_plain_ = graph.double_edges().empty();
    break;
  }
}

std::optional<int> Board::vertex_at(Square square) const {
  const auto [row, column] = square;
  if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return std::nullopt;
  return vertices_[row * columns_ + column];
}

bool Board::has_sides_as_edges(const Graph& graph, Tiling tiling) const {
  int sides = 0;
  for (int v = 0; v < graph.order(); ++v) {
    for (const auto [down, right] : {Square{0, 1}, Square{1, -1}, Square{1, 0}, Square{1, 1}}) {
      const Square other{squares_[v].row + down, squares_[v].column + right};
      const std::optional<int> u = vertex_at(other);
      if (!u || !share_side(tiling, squares_[v], other)) continue;
      if (!graph.adjacent(*u, v)) return false;
      ++sides;
    }
  }
  return sides == graph.edge_count();
}

std::optional<Board> board_of(const Graph& graph, const Names& names) {
  std::optional<Squares> squares = squares_by_name(graph, names);
  if (!squares) squares = squares_of_grid(graph);
  return squares ? std::optional(Board(graph, std::move(*squares))) : std::nullopt;
}

}  // namespace snakeg
