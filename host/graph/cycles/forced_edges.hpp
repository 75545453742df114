// Rules a query out by the edges that its cycle is forced to take. A vertex with only two edges
// left takes both, one that has taken two loses the rest, and an edge is lost that would close a
// cycle too early. That ends in a contradiction if some vertex is left with too few edges, as when
// the rim of a board must close on itself. The work is in proportion to the edges that are forced,
// however wide the graph is.
#pragma once

#include <vector>

#include "graph/cycles/cycle_query.hpp"

namespace snakeg {

/// The first step alone: whether the query leaves fewer than two edges to a vertex next to it.
bool leaves_dead_end(const Graph& graph, const CycleQuery& query);

class ForcedEdges {
 public:
  explicit ForcedEdges(const Graph& graph);

  /// Whether the forced edges contradict the query. It charges its work, but always finishes.
  bool rule_out(const CycleQuery& query, StepBudget& steps);
  /// The vertices with at most two neighbours, at which the forcing begins.
  [[nodiscard]] const std::vector<int>& of_low_degree() const { return of_low_degree_; }

 private:
  bool is_short_of_edges(const CycleQuery& query, int v);
  void take(int u, int v);

  const Graph& graph_;
  std::vector<int> of_low_degree_;
  TwoFactor taken_;
  std::vector<Edge> taken_edges_;
  /// For an end of a path of taken edges, its other end; for a vertex without such edges, itself.
  std::vector<int> far_end_;
  /// The vertices that may have lost an edge since they were last looked at.
  std::vector<int> todo_;
};

}  // namespace snakeg
