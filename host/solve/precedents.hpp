// Labelled graphs that a thread has lately decided, kept to decide others. Adding an edge never
// hurts the snake, so a graph wins if it contains a winner, and loses if a loser contains it.
// Neighbours in geng's output differ in a few edges, so most need no relabelling.
#pragma once

#include <array>
#include <optional>

#include "solve/edge_set_index.hpp"

namespace snakeg {

/// A winner of the strong game, or a loser of the weak: either way it speaks for both games.
struct Precedent {
  EdgeSet edges = 0;
  int order = 0;
  bool wins = false;
};

class Precedents {
 public:
  void add(const Precedent& precedent);
  /// Hamilton cycles are many and cheap, so they are kept apart, where they push nothing out.
  void add_cycle(EdgeSet cycle, int order) { rings_[order].cycles.add(cycle); }

  [[nodiscard]] std::optional<Precedent> find_cycle(EdgeSet edges, int order) const;
  [[nodiscard]] std::optional<Precedent> find_recent(EdgeSet edges, int order) const;
  /// Searches all that `find_recent` does not.
  [[nodiscard]] std::optional<Precedent> find_old(EdgeSet edges, int order) const;

 private:
  static constexpr int kPages = 4;
  struct Rings {
    EdgeSetRing cycles{1};
    EdgeSetRing winners{kPages};
    /// The pairs that each loser lacks.
    EdgeSetRing losers{kPages};
  };

  [[nodiscard]] std::optional<Precedent> find(EdgeSet edges, int order, int from_age,
                                              int to_age) const;

  std::array<Rings, kMaxEdgeSetOrder + 1> rings_;
};

}  // namespace snakeg
