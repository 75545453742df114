#include "play/board_sketch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace snakeg {
namespace {

enum Way : std::uint8_t { kUp = 1, kDown = 2, kLeft = 4, kRight = 8 };
/// By the ways in which a line leaves the cell. A path has at most two.
constexpr std::array<std::string_view, 13> kLines = {".", "╵", "╷", "│", "╴", "┘", "┐",
                                                     "",  "╶", "└", "┌", "",  "─"};

Way way_from(Square a, Square b) {
  if (a.row != b.row) return b.row < a.row ? kUp : kDown;
  return b.column < a.column ? kLeft : kRight;
}

std::string ruler(const Board& board, std::size_t margin) {
  constexpr int kEvery = 5;
  std::string text;
  for (int column = 0; column < board.columns(); ++column) {
    const int number = board.origin().column + column;
    if (column != 0 && (number % kEvery != 0 || column < 3)) continue;
    text.resize(margin + 2 * static_cast<std::size_t>(column), ' ');
    text += std::to_string(number);
  }
  return text + "\n";
}

}  // namespace

bool can_sketch(const Board& board, const Moves& walk) {
  const auto is_leap = [&](int u, int v) {
    return !share_side(Tiling::squares, board.squares()[u], board.squares()[v]);
  };
  return board.tiling() != Tiling::hexagons &&
         std::ranges::adjacent_find(walk, is_leap) == walk.end();
}

std::string board_sketch(const Board& board, const Moves& walk, const std::map<int, char>& signs) {
  const std::vector<Square>& squares = board.squares();
  std::vector<unsigned> ways(squares.size());
  for (std::size_t i = 1; i < walk.size(); ++i) {
    ways[walk[i - 1]] |= way_from(squares[walk[i - 1]], squares[walk[i]]);
    ways[walk[i]] |= way_from(squares[walk[i]], squares[walk[i - 1]]);
  }
  const std::size_t digits = std::to_string(board.origin().row + board.rows() - 1).size() + 2;
  std::string text = ruler(board, digits + 1);
  for (int row = 0; row < board.rows(); ++row) {
    const bool is_shifted = board.tiling() == Tiling::hexagons && row % 2 == 1 && walk.empty();
    text += fmt::format("{:>{}} {}", board.origin().row + row, digits, is_shifted ? " " : "");
    for (int column = 0; column < board.columns(); ++column) {
      const std::optional<int> v = board.vertex_at({row, column});
      if (!v) {
        text += "# ";
        continue;
      }
      const auto sign = signs.find(*v);
      text += sign != signs.end() ? std::string_view(&sign->second, 1) : kLines[ways[*v]];
      text += (ways[*v] & kRight) != 0 ? "─" : " ";
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace snakeg
