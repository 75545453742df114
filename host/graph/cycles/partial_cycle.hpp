// The search for cycles that branches on edges. It takes or refuses one edge at a time, and then
// propagates what follows: a vertex with only two edges left must take both, one that has taken two
// refuses the rest, and an edge that would close a cycle too early is refused. In a sparse graph
// these rules leave few choices.
//
// This file defines the search tree. branching.hpp walks it on one thread, and the endgame
// engine's worklist walks it, like its other trees, on many.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/rules.hpp"
#include "graph/cycles/set_query.hpp"
#include "graph/wide_set.hpp"

namespace snakeg {

/// One node of the search: the edges taken so far, which form disjoint paths.
template <class Set>
class PartialCycle {
 public:
  /// Empty if propagation alone shows that there is no such cycle. The first choice is made at the
  /// query's first vertex, unless another has fewer.
  static std::optional<PartialCycle> root(const SetGraph<Set>& graph, const SetQuery<Set>& query);

  /// Takes the last node off the stack. A complete one is given back as its vertices in order, in
  /// one of its two directions. Any other is replaced by its children, of which there are at most
  /// two. Of cycles that differ only in `twins`, some may be left out, but never all.
  static std::optional<Snake> step(std::vector<PartialCycle>& stack,
                                   const TwinSets<Set>* twins = nullptr);

 private:
  PartialCycle() = default;

  [[nodiscard]] Edge choice() const;
  [[nodiscard]] Snake vertices() const;
  void refuse(int u, Set others);
  /// Both tell whether a cycle is still possible.
  bool take(int u, int v);
  bool propagate();

  /// The edges that are neither taken nor refused.
  std::array<Set, kCapacity<Set>> open_;
  /// For an end of a path, its other end.
  std::array<std::uint8_t, kCapacity<Set>> far_end_;
  /// For each vertex, the other ends of the edges that it has taken.
  std::array<std::array<std::uint8_t, 2>, kCapacity<Set>> taken_;
  /// The vertices with no edge taken, and with one.
  Set untouched_ = 0;
  Set ends_ = 0;
  /// The vertices that have lost an open edge since propagation last looked at them.
  Set changed_ = 0;
  /// An end of the path that grew last.
  int latest_ = 0;
};

}  // namespace snakeg
