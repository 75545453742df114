// A query for cycles in terms of sets of vertices, as the two searches that branch take it.
#pragma once

#include <cstdint>
#include <span>

#include "graph/cycles/cycle_query.hpp"

namespace snakeg {

/// The vertices of a cycle in a small graph, in order.
using CycleView = std::span<const std::uint8_t>;

/// Asks for the cycles that pass through all of `within`, and through no other vertex.
template <class Set = VertexSet>
struct SetQuery {
  Set within = 0;
  /// Each cycle is listed from this vertex of the set. One of least degree gives the smallest
  /// search.
  int first = 0;
  /// The two neighbours of `first` on the cycle must be among these.
  Set beside_first = ~Set{0};
  /// If true, each cycle is listed, or one that differs from it only by exchanging twins of the
  /// graph. If false, only the first cycle is certain to be found, which allows more pruning.
  bool lists_all = false;
};

}  // namespace snakeg
