// A search for all cycles through a given set of vertices. It takes or refuses one edge at a time,
// and then draws the consequences: a vertex with only two edges left must take both, and one that
// has taken two refuses the rest. In a sparse graph these leave few choices.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/rules.hpp"
#include "graph/twins.hpp"

namespace snakeg {

/// One node of the search: the edges taken so far, which form disjoint paths.
class PartialCycle {
 public:
  /// The root, whose first choice is at `first` if that is as good as any. Empty if there is
  /// plainly no cycle through all of `within`.
  static std::optional<PartialCycle> through(const Graph& graph, VertexSet within, int first = 0);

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
  bool draw_consequences();

  /// The edges that are neither taken nor refused.
  std::array<VertexSet, kMaxOrder> open_;
  /// For an end of a path, its other end.
  std::array<std::uint8_t, kMaxOrder> far_end_;
  std::array<std::array<std::uint8_t, 2>, kMaxOrder> taken_;
  /// The vertices with no edge taken, and with one.
  VertexSet bare_ = 0;
  VertexSet ends_ = 0;
  /// Those that have lost an open edge since they were last looked at.
  VertexSet changed_ = 0;
  int latest_ = 0;
};

}  // namespace snakeg
