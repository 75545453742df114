#include "game/rules.hpp"

#include <numeric>

namespace snakeg {

Moves Rules::apples(const Snake& snake) const {
  constexpr char16_t kCovered = kVertexLimit;
  Moves free(graph_.order(), 0);
  std::iota(free.begin(), free.end(), 0);
  for (const int vertex : snake) free[vertex] = kCovered;
  std::erase(free, kCovered);
  return free;
}

bool Rules::may_move(const Snake& snake, int to) const {
  if (!graph_.adjacent(snake.front(), to)) return false;
  if (to != snake.back()) return !covers(snake, to);
  // In the strong game a snake of length 2 may not move onto its own tail, but by a double edge.
  return snake.size() != 2 || game_ == Game::weak || graph_.is_double(snake.front(), to);
}

Moves Rules::moves(const Snake& snake) const {
  Moves moves;
  for (const int to : graph_.adjacent_to(snake.front())) {
    if (may_move(snake, to)) moves += static_cast<char16_t>(to);
  }
  return moves;
}

Snake Rules::after(const Snake& snake, int move, int apple) {
  Snake moved = start(move) + snake;
  if (move != apple) moved.pop_back();
  return moved;
}

}  // namespace snakeg
