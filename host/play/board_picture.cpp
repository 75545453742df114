#include "play/board_picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "play/board_sketch.hpp"

namespace snakeg {
namespace {

bool shows_names(const Board& board) { return board.squares().size() <= kMaxOrder; }

std::string sketch_of_position(const Board& board, const Snake& snake, std::optional<int> apple) {
  const bool has_line = can_sketch(board, snake);
  std::map<int, char> signs;
  for (const int v : has_line ? Snake() : snake) signs[v] = 'o';
  if (!snake.empty()) signs[snake[0]] = '@';
  if (apple) signs[*apple] = '*';
  return board_sketch(board, has_line ? snake : Snake(), signs);
}

}  // namespace

std::string board_picture(const Board& board, const Names& names, const Snake& snake,
                          std::optional<int> apple) {
  if (!shows_names(board)) return sketch_of_position(board, snake, apple);
  std::size_t width = 0;
  for (int v = 0; v < std::ssize(board.squares()); ++v)
    width = std::max(width, names.vertex(v).size());
  const auto shown = [&](Square square) {
    const std::optional<int> v = board.vertex_at(square);
    if (!v) return fmt::format(" {:#^{}} ", "", width);
    const std::size_t place = snake.find(*v);
    const char* marks = place == 0 ? "[]" : place != Snake::npos ? "()" : apple == v ? "**" : "  ";
    return fmt::format("{}{:>{}}{}", marks[0], names.vertex(*v), width, marks[1]);
  };
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    text.append(board.tiling() == Tiling::hexagons && row % 2 == 1 ? 2 + width / 2 : 1, ' ');
    for (int column = 0; column < board.columns(); ++column) text += shown({row, column});
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string_view board_key(const Board& board) {
  return shows_names(board) ? "The board, with # for a wall, [ ] round the head, ( ) round the "
                              "body and * * round the apple:\n"
                            : "The board, with # for a wall, @ for the head, a line or o for the "
                              "body and * for the apple:\n";
}

}  // namespace snakeg
