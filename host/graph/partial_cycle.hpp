// The search for cycles that branches on edges. It takes or refuses one edge at a time, and then
// propagates what follows: a vertex with only two edges left must take both, one that has taken two
// refuses the rest, and an edge that would close a cycle too early is refused. In a sparse graph
// these rules leave few choices.
//
// This file defines the search tree. cycle_finder.hpp walks it on one thread, and the endgame
// engine's worklist walks it, like its other trees, on many.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/rules.hpp"
#include "graph/cycle_query.hpp"
#include "graph/twins.hpp"

namespace snakeg {

/// One node of the search: the edges taken so far, which form disjoint paths.
class PartialCycle {
 public:
  /// Empty if propagation alone shows that there is no such cycle. The query's first vertex need
  /// not be on the cycles; if it is, the first choice is made there, unless another vertex has
  /// fewer.
  static std::optional<PartialCycle> root(const Graph& graph, const CycleQuery& query);

  /// Takes the last node off the stack. A complete one is given back as its vertices in order, in
  /// one of its two directions. Any other is replaced by its children, of which there are at most
  /// two. Of cycles that differ only in `twins`, some may be left out, but never all.
  static std::optional<Snake> step(std::vector<PartialCycle>& stack,
                                   const TwinSets* twins = nullptr);

 private:
  PartialCycle() = default;

  [[nodiscard]] Edge choice() const;
  [[nodiscard]] Snake vertices() const;
  void refuse(int u, VertexSet others);
  /// Both tell whether a cycle is still possible.
  bool take(int u, int v);
  bool propagate();

  /// The edges that are neither taken nor refused.
  std::array<VertexSet, kMaxOrder> open_;
  /// For an end of a path, its other end.
  std::array<std::uint8_t, kMaxOrder> far_end_;
  /// For each vertex, the other ends of the edges that it has taken.
  std::array<std::array<std::uint8_t, 2>, kMaxOrder> taken_;
  /// The vertices with no edge taken, and with one.
  VertexSet untouched_ = 0;
  VertexSet ends_ = 0;
  /// The vertices that have lost an open edge since propagation last looked at them.
  VertexSet changed_ = 0;
  /// An end of the path that grew last.
  int latest_ = 0;
};

}  // namespace snakeg
