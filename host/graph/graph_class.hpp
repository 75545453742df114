// A class of graphs, by the bounds that geng can generate within.
#pragma once

#include <optional>
#include <string>

#include "snakeg/graph.hpp"

namespace snakeg {

/// The defaults hold every 2-connected graph.
struct GraphClass {
  int min_degree = 2;
  int max_degree = kMaxOrder - 1;
  /// A lower bound.
  int girth = 3;
  bool bipartite = false;
  int max_edges = kMaxOrder * (kMaxOrder - 1) / 2;

  /// Empty if no bound is given at all.
  static std::optional<GraphClass> bounded_by(std::optional<int> least, std::optional<int> most,
                                              std::optional<int> least_girth, bool only_bipartite,
                                              std::optional<int> most_edges);
  /// The class that holds no graph, and so the one to start widening from.
  static GraphClass narrowest() { return {kMaxOrder - 1, 0, kMaxOrder, true}; }
  /// Loosens the bounds until they hold a connected graph.
  void widen_to(const Graph& graph);
  /// Whether a connected graph of the class stays in it with one more edge.
  [[nodiscard]] bool admits(const Graph& graph, Edge edge) const;
  [[nodiscard]] bool has_cycle_graph(int order) const {
    return min_degree <= 2 && girth <= order && order <= max_edges &&
           (!bipartite || order % 2 == 0);
  }
  [[nodiscard]] bool is_sparse() const { return girth > 3 || max_degree <= 3; }

  /// In the words of the command line. Equal classes have equal words.
  [[nodiscard]] std::string options() const;
  friend bool operator==(const GraphClass&, const GraphClass&) = default;
};

}  // namespace snakeg
