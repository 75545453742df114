#include "play/board_picture.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace snakeg {

std::string board_picture(const std::vector<Square>& squares, const Names& names,
                          const Snake& snake, std::optional<int> apple) {
  const int rows = std::ranges::max(squares, {}, &Square::row).row + 1;
  const int columns = std::ranges::max(squares, {}, &Square::column).column + 1;
  std::size_t width = 0;
  for (int v = 0; v < std::ssize(squares); ++v) width = std::max(width, names.vertex(v).size());
  const auto shown = [&](Square square) {
    const auto v = static_cast<int>(std::ranges::find(squares, square) - squares.begin());
    if (v == std::ssize(squares)) return fmt::format(" {:#^{}} ", "", width);
    const std::size_t place = snake.find(v);
    const char* marks = place == 0 ? "[]" : place != Snake::npos ? "()" : apple == v ? "**" : "  ";
    return fmt::format("{}{:>{}}{}", marks[0], names.vertex(v), width, marks[1]);
  };
  std::string text;
  for (int row = 0; row < rows; ++row) {
    text += ' ';
    for (int column = 0; column < columns; ++column) text += shown({row, column});
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

bool is_plain_board(const Graph& graph, const std::vector<Square>& squares) {
  for (int v = 0; v < graph.order(); ++v) {
    for (int u = 0; u < v; ++u) {
      if (graph.adjacent(u, v) != are_beside(squares[u], squares[v])) return false;
    }
  }
  return graph.double_edges().empty();
}

}  // namespace snakeg
