#include "endgame/packed_snake.hpp"

#include <bit>
#include <cassert>

#include "endgame/allowance.hpp"

namespace snakeg {

template <class Set>
Packing<Set>::Packing(const Graph& graph) : graph_(graph) {
  int used = 0;
  for (const int v : members(graph_.vertices())) {
    const int width = std::max<int>(std::bit_width(static_cast<unsigned>(graph.degree(v))), 1);
    if (used + width > 64) {
      ++words_;
      used = 0;
    }
    if (words_ > PackedSnake<Set>::kMostWords) throw Exhausted();
    fields_[v].word = words_ - 1;
    fields_[v].shift = used;
    fields_[v].mask = before(width);
    used += width;
    code_[v][v] = 0;
    neighbour_[v][0] = v;
    for (int code = 1; const int next : graph.adjacent_to(v)) {
      code_[v][next] = code;
      neighbour_[v][code++] = next;
    }
  }
}

template <class Set>
PackedSnake<Set> Packing<Set>::without_tail(PackedSnake<Set> snake) const {
  const int tail = snake.tail;
  for (const int v : members(graph_.neighbours(tail))) {
    if (behind(snake, v) == tail) snake.tail = v;
  }
  toggle_link(snake, snake.tail, tail);
  snake.free |= only<Set>(tail);
  return snake;
}

template <class Set>
PackedSnake<Set> Packing<Set>::pack(std::u16string_view snake) const {
  PackedSnake<Set> packed{.free = graph_.vertices() & ~only<Set>(snake[0]),
                          .head = static_cast<std::uint8_t>(snake[0])};
  for (std::size_t i = 1; i < snake.size(); ++i) {
    toggle_link(packed, snake[i - 1], snake[i]);
    packed.free &= ~only<Set>(snake[i]);
  }
  packed.tail = snake.back();
  return packed;
}

template <class Set>
Snake Packing<Set>::unpack(const PackedSnake<Set>& snake) const {
  assert(!snake.is_ring);
  Snake vertices = Rules::start(snake.head);
  while (vertices.back() != snake.tail) {
    vertices += static_cast<char16_t>(behind(snake, vertices.back()));
  }
  return vertices;
}

template class Packing<VertexSet>;
template class Packing<WideSet>;

}  // namespace snakeg
