// An order of the edges for the frontier sweep. The frontier is the vertices of which some edges
// have come and some have not, and the sweep's work grows exponentially with its size.
#pragma once

#include <limits>
#include <vector>

#include "graph/cycles/cycle_query.hpp"

namespace snakeg {

/// The most vertices that a frontier may have.
inline constexpr int kWidestFrontier = 19;

class EdgeOrder {
 public:
  /// Tries further orders for about `most` steps, and keeps the best so far. Every call must give
  /// the same graph.
  void improve(const Graph& graph, StepBudget& steps, std::int64_t most);
  /// Empty while every order has had too wide a frontier.
  [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }

 private:
  std::vector<Edge> edges_;
  double cost_ = std::numeric_limits<double>::infinity();
  unsigned tries_ = 0;
  std::int64_t spent_ = 0;
};

}  // namespace snakeg
