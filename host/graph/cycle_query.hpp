// What a search for cycles is asked, and how it ends.
#pragma once

#include <cstdint>
#include <span>

#include "snakeg/graph.hpp"

namespace snakeg {

/// The answer of a search that may run out of steps.
enum class Found : std::uint8_t { yes, no, unknown };

/// The vertices of a cycle, in order.
using CycleView = std::span<const std::uint8_t>;

/// Asks for the cycles that pass through all of `within`, and through no other vertex.
struct CycleQuery {
  VertexSet within = 0;
  /// Each cycle is listed from this vertex. One of least degree gives the smallest search.
  int first = 0;
  /// The two neighbours of `first` on the cycle must be among these.
  VertexSet beside_first = ~VertexSet{0};
  /// If true, each cycle is listed, or one that differs from it only by exchanging twins of the
  /// graph. If false, only the first cycle is certain to be found, which allows more pruning.
  bool lists_all = false;
};

}  // namespace snakeg
