// A snake in a few 64-bit words, for the endgame engine's hash tables. Each vertex has a bit field
// of its own, which tells which of its neighbours comes next towards the tail, or is 0 if none
// does. A cubic graph takes two bits a vertex, and a change at either end of the snake touches one
// field.
//
// From length 3, a snake whose head is next to its tail can move round and round, so all its
// rotations win the same apples. They are kept as one entry, called a ring, in which the tail's
// field leads on to the head.
#pragma once

#include <array>
#include <cstdint>

#include <bit>
#include "game/bits.hpp"
#include "game/rules.hpp"

namespace snakeg {

struct PackedSnake {
  /// The widest field counts up to the largest degree, and no field spans two words.
  static constexpr int kFieldsPerWord = 64 / std::bit_width(kMaxOrder - 1U);
  static constexpr int kMostWords = (kMaxOrder + kFieldsPerWord - 1) / kFieldsPerWord;

  std::array<std::uint64_t, kMostWords> links{};
  VertexSet free = 0;
  /// A ring has neither head nor tail, and both are 0.
  std::uint8_t head = 0;
  std::uint8_t tail = 0;
  bool is_ring = false;
};

/// The layout of the fields for one graph, and the operations on its packed snakes.
class Packing {
 public:
  explicit Packing(const Graph& graph);

  [[nodiscard]] const Graph& graph() const { return graph_; }
  /// How many words of `links` are in use.
  [[nodiscard]] int words() const { return words_; }
  [[nodiscard]] VertexSet covered(const PackedSnake& snake) const {
    return graph_.vertices() & ~snake.free;
  }

  /// The vertex after v, towards the tail; v itself if there is none.
  [[nodiscard]] int behind(const PackedSnake& snake, int v) const {
    const Field field = fields_[v];
    return neighbour_[v][snake.links[field.word] >> field.shift & field.mask];
  }
  /// Makes `next` the vertex after v, which had none. Called again, it undoes that.
  void toggle_link(PackedSnake& snake, int v, int next) const {
    snake.links[fields_[v].word] ^= std::uint64_t{code_[v][next]} << fields_[v].shift;
  }

  [[nodiscard]] PackedSnake without_head(PackedSnake snake) const {
    const int neck = behind(snake, snake.head);
    toggle_link(snake, snake.head, neck);
    snake.free |= bit(snake.head);
    snake.head = neck;
    return snake;
  }
  [[nodiscard]] PackedSnake without_tail(PackedSnake snake) const;
  [[nodiscard]] PackedSnake with_head(PackedSnake snake, int head) const {
    toggle_link(snake, head, snake.head);
    snake.free &= ~bit(head);
    snake.head = head;
    return snake;
  }
  [[nodiscard]] PackedSnake with_tail(PackedSnake snake, int tail) const {
    toggle_link(snake, snake.tail, tail);
    snake.free &= ~bit(tail);
    snake.tail = tail;
    return snake;
  }

  /// Whether the head is next to the tail. The snake must have at least length 3.
  [[nodiscard]] bool closes(const PackedSnake& snake) const {
    return graph_.adjacent(snake.head, snake.tail);
  }
  /// The ring of a snake that closes, and any other snake as it is.
  [[nodiscard]] PackedSnake ring_or_self(PackedSnake snake) const {
    if (snake.is_ring || !closes(snake)) return snake;
    toggle_link(snake, snake.tail, snake.head);
    snake.head = snake.tail = 0;
    snake.is_ring = true;
    return snake;
  }
  [[nodiscard]] PackedSnake rotation(PackedSnake ring, int tail) const {
    ring.head = behind(ring, tail);
    ring.tail = tail;
    ring.is_ring = false;
    toggle_link(ring, tail, ring.head);
    return ring;
  }
  /// Calls `visit` with each rotation of a ring, or with any other snake itself.
  template <class Visit>
  void each_rotation(const PackedSnake& snake, const Visit& visit) const {
    if (!snake.is_ring) return visit(snake);
    for (const int tail : Members(covered(snake))) visit(rotation(snake, tail));
  }
  /// One rotation of a ring, or any other snake itself.
  [[nodiscard]] PackedSnake opened(const PackedSnake& snake) const {
    return snake.is_ring ? rotation(snake, lowest(covered(snake))) : snake;
  }

  /// Neither takes or gives a ring.
  [[nodiscard]] PackedSnake pack(std::u8string_view snake) const;
  [[nodiscard]] Snake unpack(const PackedSnake& snake) const;

 private:
  struct Field {
    std::uint8_t word, shift, mask;
  };
  using Square = std::array<std::array<std::uint8_t, kMaxOrder>, kMaxOrder>;

  Graph graph_;
  int words_ = 1;
  std::array<Field, kMaxOrder> fields_;
  /// For each vertex, the code of each neighbour in its field, and the neighbour for each code. The
  /// vertex itself has the code 0.
  Square code_, neighbour_;
};

}  // namespace snakeg
