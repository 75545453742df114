// The checker's own copy of the rules.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

namespace snakeg::verifier {

inline constexpr int kMostVertices = 64;

/// One char for each vertex, head first.
using Body = std::u8string;

struct Multigraph {
  int order = 0;
  bool weak_game = false;
  /// 0, 1 or 2 edges join each pair.
  std::array<std::array<std::uint8_t, kMostVertices>, kMostVertices> edges{};
};

inline bool covers(const Body& snake, int vertex) {
  return std::find(snake.begin(), snake.end(), vertex) != snake.end();
}

/// The head goes along an edge, to a free vertex or to the one that the tail is leaving. A snake of
/// length 2 may do the latter only in the weak game, or by a double edge.
inline bool may_move(const Multigraph& graph, const Body& snake, int to) {
  const int edges = graph.edges[snake.front()][to];
  if (edges == 0) return false;
  if (!covers(snake, to)) return true;
  return to == snake.back() && (snake.size() != 2 || graph.weak_game || edges == 2);
}

/// On the apple the snake grows and its tail stays. Elsewhere the tail follows.
inline Body moved(const Body& snake, int to, int apple) {
  Body next = static_cast<char8_t>(to) + snake;
  if (to != apple) next.pop_back();
  return next;
}

}  // namespace snakeg::verifier
