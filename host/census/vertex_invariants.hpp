// Canonical augmentation without nauty, for the graphs in which a cheap invariant is enough.
//
// McKay's method ("Isomorph-free exhaustive generation", 1998) makes each graph once by two tests.
// Of the neighbourhoods for a new vertex, it tries one from each orbit of the automorphism group.
// And it keeps the result only if the new vertex is, up to symmetry, the one that a rule
// independent of the labels would delete. geng's versions of these tests are over half the cost of
// generating.
//
// Here each vertex gets an invariant by three rounds of colour refinement: it starts as the degree,
// and each round adds a hash of the neighbours' invariants. Among the vertices of largest degree,
// the rule deletes the one with the greatest invariant, if that is unique up to twins. And if only
// twins share invariants, every automorphism just permutes twins, which makes the orbits plain. Any
// other graph is left to geng's tests. Whether that happens depends on the graph and not on its
// labels, so each graph still comes exactly once, though from another parent than geng would
// choose.
//
// The hash decides which unit of a census holds a graph. It is therefore a part of the format of a
// census folder, and another hash would need another Generator.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "census/neighbourhoods.hpp"

namespace snakeg {

/// The automorphism group of a graph in which every automorphism only permutes twins.
class TwinGroup {
 public:
  /// Empty if the invariants do not show that the group is of this kind. The graph's last vertex
  /// must have the largest degree.
  static std::optional<TwinGroup> of(const AdjacencyRows& graph, int order);

  /// Whether the graph's last vertex is the one to delete, or a twin of that.
  [[nodiscard]] bool is_canonical() const { return is_canonical_; }
  /// Keeps the set of each orbit that takes the earliest vertices from every class of twins.
  void keep_representatives(NeighbourhoodFamily& family) const {
    for (const int v : Members(later_twins_)) family.keep_implying(v, twin_before_[v]);
  }
  void keep_representatives(NeighbourhoodList& list) const {
    for (const int v : Members(later_twins_)) {
      const std::span<std::uint16_t> sets = list.all();
      const auto skips_twin = [&](unsigned set) {
        return has(set, v) && !has(set, twin_before_[v]);
      };
      list.count =
          static_cast<int>(std::remove_if(sets.begin(), sets.end(), skips_twin) - sets.begin());
    }
  }

 private:
  bool is_canonical_ = false;
  /// The vertices that have an earlier twin, and for each the latest of those.
  unsigned later_twins_ = 0;
  std::array<std::uint8_t, kMaxCensusOrder> twin_before_{};
};

/// Each neighbourhood in the list must give a new vertex the largest degree. This keeps those for
/// which it is the vertex to delete, and appends to `unsettled` those that the invariants cannot
/// decide.
void keep_canonical(const AdjacencyRows& graph, int order, NeighbourhoodList& list,
                    std::vector<std::uint16_t>& unsettled);

}  // namespace snakeg
