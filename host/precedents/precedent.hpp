// More edges never hurt the snake. So a graph wins if it contains a winner on the same vertices,
// and loses if a loser contains it. A decided graph that is kept to settle others in this way is a
// precedent.
#pragma once

#include "graph/edge_set.hpp"

namespace snakeg {

/// A winner of the strong game, or a loser of the weak game. Either settles both games. A graph
/// that wins only the weak game is therefore no precedent.
struct Precedent {
  EdgeSet edges = 0;
  int order = 0;
  bool wins = false;

  /// For a graph of the same order, as both are labelled.
  [[nodiscard]] constexpr bool settles(EdgeSet other) const {
    return (wins ? edges & ~other : other & ~edges) == 0;
  }
  friend bool operator==(const Precedent&, const Precedent&) = default;
};

/// Whether a graph can be held as a precedent, or be compared with one.
inline bool fits_precedent(const Graph& graph) {
  return graph.order() <= kMaxEdgeSetOrder && graph.double_edges().empty();
}

/// The verdict that a caller expects of a graph. It changes only the order of a search.
enum class Expected : std::uint8_t { loss, either };

}  // namespace snakeg
