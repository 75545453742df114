// More edges never hurt the snake. So a graph wins if it contains a winner on the same vertices,
// and loses if a loser contains it. A decided graph that is kept to settle others in this way is a
// precedent.
#pragma once

#include "graph/edge_set.hpp"

namespace snakeg {

/// As a rule it is a winner of the strong game or a loser of the weak game, and settles both games.
template <class Set>
struct PrecedentIn {
  Set edges = 0;
  int order = 0;
  bool wins = false;
  /// A graph that wins only the weak game speaks for one game: as a winner for the weak one, and as
  /// a loser for the strong one. It takes one of each kind to settle a graph between them.
  bool is_weak_only = false;

  /// For a graph of the same order, as both are labelled.
  [[nodiscard]] bool settles(const Set& other) const {
    return (wins ? edges & ~other : other & ~edges) == 0;
  }
  template <class Other>
  [[nodiscard]] PrecedentIn<Other> as() const {
    return {edge_set_cast<Other>(edges), order, wins, is_weak_only};
  }
  friend bool operator==(const PrecedentIn&, const PrecedentIn&) = default;
};

/// The solver passes precedents in the large type of set. They are stored and searched in the
/// smallest that holds them.
using Precedent = PrecedentIn<LargeEdgeSet>;
inline constexpr int kMaxPrecedentOrder = kMaxLargeEdgeSetOrder;

inline Precedent precedent_of(const Graph& graph, bool wins, bool is_weak_only = false) {
  return {edge_set<LargeEdgeSet>(graph), graph.order(), wins, is_weak_only};
}

/// Whether a graph can be held as a precedent, or be compared with one.
inline bool fits_precedent(const Graph& graph) {
  return graph.order() <= kMaxPrecedentOrder && graph.double_edges().empty();
}

/// The verdict that a caller expects of a graph. It changes only the order of a search.
enum class Expected : std::uint8_t { loss, either };

}  // namespace snakeg
