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

#include "game/rules.hpp"
#include "graph/wide_set.hpp"

namespace snakeg {

template <class Set>
struct PackedSnake {
  /// No field spans two words, so 64 fields of six bits take seven. A wide set has room for four
  /// bits a vertex, since the engine has no chance on a denser graph of that order.
  static constexpr int kMostWords = kCapacity<Set> == kMaxOrder ? 7 : kCapacity<Set> / 16;

  std::array<std::uint64_t, kMostWords> links{};
  Set free = 0;
  /// A ring has neither head nor tail, and both are 0.
  std::uint8_t head = 0;
  std::uint8_t tail = 0;
  bool is_ring = false;
};

/// The layout of the fields for one graph, and the operations on its packed snakes.
template <class Set>
class Packing {
 public:
  /// Throws Exhausted if the fields do not fit.
  explicit Packing(const Graph& graph);

  [[nodiscard]] const SetGraph<Set>& graph() const { return graph_; }
  /// How many words of `links` are in use.
  [[nodiscard]] int words() const { return words_; }
  [[nodiscard]] Set covered(const PackedSnake<Set>& snake) const {
    return graph_.vertices() & ~snake.free;
  }

  /// The vertex after v, towards the tail; v itself if there is none.
  [[nodiscard]] int behind(const PackedSnake<Set>& snake, int v) const {
    const Field field = fields_[v];
    return neighbour_[v][snake.links[field.word] >> field.shift & field.mask];
  }
  /// Makes `next` the vertex after v, which had none. Called again, it undoes that.
  void toggle_link(PackedSnake<Set>& snake, int v, int next) const {
    snake.links[fields_[v].word] ^= std::uint64_t{code_[v][next]} << fields_[v].shift;
  }

  [[nodiscard]] PackedSnake<Set> without_head(PackedSnake<Set> snake) const {
    const int neck = behind(snake, snake.head);
    toggle_link(snake, snake.head, neck);
    snake.free |= only<Set>(snake.head);
    snake.head = neck;
    return snake;
  }
  [[nodiscard]] PackedSnake<Set> without_tail(PackedSnake<Set> snake) const;
  [[nodiscard]] PackedSnake<Set> with_head(PackedSnake<Set> snake, int head) const {
    toggle_link(snake, head, snake.head);
    snake.free &= ~only<Set>(head);
    snake.head = head;
    return snake;
  }
  [[nodiscard]] PackedSnake<Set> with_tail(PackedSnake<Set> snake, int tail) const {
    toggle_link(snake, snake.tail, tail);
    snake.free &= ~only<Set>(tail);
    snake.tail = tail;
    return snake;
  }

  /// Whether the head is next to the tail. The snake must have at least length 3.
  [[nodiscard]] bool closes(const PackedSnake<Set>& snake) const {
    return graph_.adjacent(snake.head, snake.tail);
  }
  /// The ring of a snake that closes, and any other snake as it is.
  [[nodiscard]] PackedSnake<Set> ring_or_self(PackedSnake<Set> snake) const {
    if (snake.is_ring || !closes(snake)) return snake;
    toggle_link(snake, snake.tail, snake.head);
    snake.head = snake.tail = 0;
    snake.is_ring = true;
    return snake;
  }
  [[nodiscard]] PackedSnake<Set> rotation(PackedSnake<Set> ring, int tail) const {
    ring.head = behind(ring, tail);
    ring.tail = tail;
    ring.is_ring = false;
    toggle_link(ring, tail, ring.head);
    return ring;
  }
  /// Calls `visit` with each rotation of a ring, or with any other snake itself.
  template <class Visit>
  void each_rotation(const PackedSnake<Set>& snake, const Visit& visit) const {
    if (!snake.is_ring) return visit(snake);
    for (const int tail : members(covered(snake))) visit(rotation(snake, tail));
  }
  /// One rotation of a ring, or any other snake itself.
  [[nodiscard]] PackedSnake<Set> opened(const PackedSnake<Set>& snake) const {
    return snake.is_ring ? rotation(snake, lowest(covered(snake))) : snake;
  }

  /// Neither takes or gives a ring.
  [[nodiscard]] PackedSnake<Set> pack(std::u16string_view snake) const;
  [[nodiscard]] Snake unpack(const PackedSnake<Set>& snake) const;

 private:
  struct Field {
    std::uint8_t word, shift, mask;
  };
  using Square = std::array<std::array<std::uint8_t, kCapacity<Set>>, kCapacity<Set>>;

  SetGraph<Set> graph_;
  int words_ = 1;
  std::array<Field, kCapacity<Set>> fields_;
  /// For each vertex, the code of each neighbour in its field, and the neighbour for each code. The
  /// vertex itself has the code 0.
  Square code_, neighbour_;
};

}  // namespace snakeg
