#include "graph/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

#include "game/bits.hpp"

namespace snakeg {
namespace {

using Squares = std::vector<Square>;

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
    if (!square || std::ranges::count(squares, *square) > 0) return std::nullopt;
    squares.push_back(*square);
  }
  if (squares.empty()) return std::nullopt;
  for (const auto [u, v] : graph.edges()) {
    const int rows = std::abs(squares[u].row - squares[v].row);
    const int columns = std::abs(squares[u].column - squares[v].column);
    if (std::gcd(rows, columns) != 1 || std::max(rows, columns) > 2) return std::nullopt;
  }
  const int top = std::ranges::min(squares, {}, &Square::row).row;
  const int left = std::ranges::min(squares, {}, &Square::column).column;
  for (Square& square : squares) {
    square = {square.row - top, square.column - left};
    if (std::max(square.row, square.column) >= 2 * kMaxOrder) return std::nullopt;
  }
  return squares;
}

std::vector<int> distances_from(const Graph& graph, int source) {
  std::vector<int> distances(graph.order());
  VertexSet seen = bit(source);
  for (VertexSet layer = seen; layer != 0;) {
    VertexSet next = 0;
    for (const int v : Members(layer)) {
      for (const int w : Members(graph.neighbours(v) & ~seen)) distances[w] = distances[v] + 1;
      next |= graph.neighbours(v) & ~seen;
    }
    seen |= layer = next;
  }
  return distances;
}

/// The distances from the two top corners fix a square.
std::optional<Squares> squares_of_grid(const Graph& graph) {
  std::vector<int> corners;
  for (const int v : Members(graph.vertices())) {
    if (graph.degree(v) == 2) corners.push_back(v);
  }
  if (corners.size() != 4 || graph.order() < 6) return std::nullopt;
  const std::vector<int> from_left = distances_from(graph, corners[0]);
  for (const int corner : {corners[1], corners[2]}) {
    const std::vector<int> from_right = distances_from(graph, corner);
    const int columns = from_left[corner] + 1;
    const int rows = graph.order() / columns;
    Squares squares;
    for (const int v : Members(graph.vertices())) {
      const int column = (from_left[v] - from_right[v] + columns - 1) / 2;
      squares.push_back({from_left[v] - column, column});
    }
    const auto is_inside = [&](Square s) {
      return s.row >= 0 && s.row < rows && s.column >= 0 && s.column < columns;
    };
    const auto is_unique = [&](Square s) { return std::ranges::count(squares, s) == 1; };
    const auto is_side = [&](Edge edge) { return are_beside(squares[edge.u], squares[edge.v]); };
    if (std::ranges::all_of(squares, is_inside) && std::ranges::all_of(squares, is_unique) &&
        graph.edge_count() == 2 * rows * columns - rows - columns &&
        std::ranges::all_of(graph.edges(), is_side)) {
      return squares;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string cell_name(Square square) { return fmt::format("r{}c{}", square.row, square.column); }

bool are_beside(Square a, Square b) {
  return std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1;
}

std::optional<Squares> squares_of(const Graph& graph, const Names& names) {
  const std::optional<Squares> named = squares_by_name(graph, names);
  return named ? named : squares_of_grid(graph);
}

}  // namespace snakeg
