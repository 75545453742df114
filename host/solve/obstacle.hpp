// What makes a graph lose by a theorem, in a form that can be shown and checked. The theorems
// themselves stop at the verdict, which is all that most callers want.
#pragma once

#include <optional>

#include "graph/cycles/cycle_finder.hpp"
#include "graph/structure.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

struct Obstacle {
  /// The theorem.
  Reason reason;
  /// The cut vertex, or a set without which the graph has too many components for a Hamilton path.
  /// It is empty for a graph that is not connected.
  Vertices separator;
  /// For the theorems on long cycles: why there are none.
  Refutation refutation;

  [[nodiscard]] bool is_about_cycles() const {
    return reason == Reason::odd_bipartite || reason == Reason::girth ||
           reason == Reason::no_cycle_and_clique;
  }
  /// One of the refutation's cuts, or null.
  [[nodiscard]] const FactorCut* cut_against_hamilton_cycles(const Graph& graph) const;
  /// The vertices that show the loss: those off the largest component, the cut vertex, an
  /// independent set that is too large, the set T of a cut that forbids a Hamilton cycle, or those
  /// of degree two if the edges that they force forbid it. Empty if that takes a sweep.
  [[nodiscard]] Vertices culprits(const Graph& graph) const;
};

/// For a graph that has lost for that reason. Empty if the reason is no theorem, or if only
/// branching or the SAT solver can rule the cycles out within so many steps, or the deadline.
std::optional<Obstacle> find_obstacle(const Graph& graph, Reason reason, std::int64_t steps,
                                      const Deadline& deadline);

}  // namespace snakeg
