// The rules of Snake on a graph, word for word as docs/rules.md gives them. Nothing here is fast;
// everything fast is tested against it.
#pragma once

#include <string>

#include "snakeg/graph.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

/// A path in the graph, head first. As a string it is cheap to copy, and can be hashed.
using Snake = std::u16string;
/// The moves of the head, one after another; or the choices that a player has.
using Moves = std::u16string;

inline bool covers(const Snake& snake, int vertex) {
  return snake.find(static_cast<char16_t>(vertex)) != Snake::npos;
}

class Rules {
 public:
  Rules(const Graph& graph, Game game) : graph_(graph), game_(game) {}

  [[nodiscard]] const Graph& graph() const { return graph_; }

  /// The snake starts at length 1.
  [[nodiscard]] static Snake start(int vertex) { return {static_cast<char16_t>(vertex)}; }

  /// The adversary may put the apple on any vertex that the snake does not cover.
  [[nodiscard]] Moves apples(const Snake& snake) const;
  /// The head moves along an edge, to a free vertex or to the one that the tail is leaving.
  [[nodiscard]] bool may_move(const Snake& snake, int to) const;
  /// All such moves, in increasing order.
  [[nodiscard]] Moves moves(const Snake& snake) const;
  /// On the apple the snake grows by one and its tail stays. Elsewhere the tail follows.
  [[nodiscard]] static Snake after(const Snake& snake, int move, int apple);

 private:
  Graph graph_;
  Game game_;
};

}  // namespace snakeg
