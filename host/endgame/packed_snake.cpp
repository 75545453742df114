#include "endgame/packed_snake.hpp"

#include <bit>
#include <cassert>

namespace snakeg {

Packing::Packing(const Graph& graph) : graph_(graph) {
  int used = 0;
  for (const int v : Members(graph.vertices())) {
    const int width = std::max<int>(std::bit_width(static_cast<unsigned>(graph.degree(v))), 1);
    if (used + width > 64) {
      ++words_;
      used = 0;
    }
    assert(words_ <= PackedSnake::kMostWords);
    fields_[v].word = words_ - 1;
    fields_[v].shift = used;
    fields_[v].mask = before(width);
    used += width;
    code_[v][v] = 0;
    neighbour_[v][0] = v;
    for (int code = 1; const int next : Members(graph.neighbours(v))) {
      code_[v][next] = code;
      neighbour_[v][code++] = next;
    }
  }
}

PackedSnake Packing::without_tail(PackedSnake snake) const {
  const int tail = snake.tail;
  for (const int v : Members(graph_.neighbours(tail))) {
    if (behind(snake, v) == tail) snake.tail = v;
  }
  toggle_link(snake, snake.tail, tail);
  snake.free |= bit(tail);
  return snake;
}

PackedSnake Packing::pack(std::u8string_view snake) const {
  PackedSnake packed{.free = graph_.vertices() & ~bit(snake[0]), .head = snake[0]};
  for (std::size_t i = 1; i < snake.size(); ++i) {
    toggle_link(packed, snake[i - 1], snake[i]);
    packed.free &= ~bit(snake[i]);
  }
  packed.tail = snake.back();
  return packed;
}

Snake Packing::unpack(const PackedSnake& snake) const {
  assert(!snake.is_ring);
  Snake vertices = Rules::start(snake.head);
  while (vertices.back() != snake.tail) {
    vertices += static_cast<char8_t>(behind(snake, vertices.back()));
  }
  return vertices;
}

}  // namespace snakeg
