// The checker's own copy of the rules.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace snakeg::verifier {

inline constexpr int kMostVertices = 16'384;
/// A search of the game itself has one char for each vertex of a snake, head first.
inline constexpr int kMostSearchedVertices = 256;
using Body = std::u8string;

struct Multigraph {
  Multigraph(int vertices, bool is_weak) : order(vertices), weak_game(is_weak), around(vertices) {}

  /// 0, 1 or 2 edges join each pair.
  [[nodiscard]] int edges(int u, int v) const {
    if (!std::ranges::binary_search(around[u], v)) return 0;
    return doubled.contains(std::minmax(u, v)) ? 2 : 1;
  }
  void add_edge(int u, int v) {
    if (edges(u, v) != 0) {
      doubled.insert(std::minmax(u, v));
      return;
    }
    around[u].insert(std::ranges::lower_bound(around[u], v), v);
    around[v].insert(std::ranges::lower_bound(around[v], u), u);
  }
  void remove_edge(int u, int v) {
    if (doubled.erase(std::minmax(u, v)) != 0) return;
    std::erase(around[u], v);
    std::erase(around[v], u);
  }

  int order;
  bool weak_game;
  /// The neighbours of each vertex, in increasing order.
  std::vector<std::vector<int>> around;
  std::set<std::pair<int, int>> doubled;
};

inline bool covers(const Body& snake, int vertex) {
  return std::find(snake.begin(), snake.end(), vertex) != snake.end();
}

/// The head goes along an edge, to a free vertex or to the one that the tail is leaving. A snake of
/// length 2 may do the latter only in the weak game, or by a double edge.
inline bool may_move(const Multigraph& graph, const Body& snake, int to) {
  const int edges = graph.edges(snake.front(), to);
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
