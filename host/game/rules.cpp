#include "game/rules.hpp"

#include "game/bits.hpp"

namespace snakeg {

VertexSet Rules::apples(const Snake& snake) const {
  VertexSet free = graph_.vertices();
  for (const int vertex : snake) free &= ~bit(vertex);
  return free;
}

VertexSet Rules::moves(const Snake& snake) const {
  const int head = snake.front();
  const int tail = snake.back();
  // In the strong game a snake of length 2 may not move onto its own tail, but by a double edge.
  const bool may_follow_tail =
      snake.size() != 2 || game_ == Game::weak || graph_.is_double(head, tail);
  return graph_.neighbours(head) & (apples(snake) | (may_follow_tail ? bit(tail) : 0));
}

Snake Rules::after(const Snake& snake, int move, int apple) {
  Snake moved = start(move) + snake;
  if (move != apple) moved.pop_back();
  return moved;
}

}  // namespace snakeg
