// Depth-first searches for the long cycles that the theorems speak of. Each has a budget of steps,
// and says "unknown" when that runs out, or the deadline passes.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "snakeg/graph.hpp"
#include "system/deadline.hpp"

namespace snakeg {

enum class Found : std::uint8_t { yes, no, unknown };

class CycleSearch {
 public:
  CycleSearch(const Graph& graph, std::int64_t budget, const Deadline& deadline = {})
      : graph_(graph),
        budget_(budget),
        deadline_(deadline),
        is_large_and_sparse_(suits_edge_search(graph)) {}

  /// A cycle through every vertex.
  Found hamilton_cycle();
  /// A spanning Θ(1,1,k): a cycle that misses one vertex, which could stand in for a vertex on it.
  /// Both must be among `candidates`.
  Found theta(VertexSet candidates);
  /// A cycle such that the vertices outside it form a clique that is not empty.
  Found cycle_beside_clique();
  /// A cycle through all of `within` but so many vertices.
  Found cycle_missing(VertexSet within, int missed) { return leave_out(within, within, missed); }

  /// After a yes: the cycle. For a theta, its first vertex is the one that has a stand-in.
  [[nodiscard]] std::span<const std::uint8_t> cycle() const { return {cycle_.data(), length_}; }
  /// After a yes from `hamilton_cycle` or `theta`: the spanning subgraph that was found.
  [[nodiscard]] Graph witness() const;

 private:
  /// Such a graph is searched edge by edge, which prunes far more, and any other vertex by vertex,
  /// which starts sooner and sees twins.
  static bool suits_edge_search(const Graph& graph);
  Found cycle_by_edges(VertexSet within, int first, VertexSet doors);
  void take_step() {
    if (deadline_.passed_at(--budget_)) budget_ = 0;
  }
  Found cycle_through(VertexSet within, int first, VertexSet doors, std::int64_t most_steps);
  Found cycle_through(VertexSet within, std::int64_t most_steps);
  bool extend(VertexSet steps, VertexSet rest, VertexSet ends);
  bool try_each(VertexSet steps, VertexSet choices, VertexSet rest, VertexSet ends);
  Found leave_out(VertexSet within, VertexSet candidates, int more);
  Found grow_clique(VertexSet clique, VertexSet candidates, int more);

  const Graph& graph_;
  std::int64_t budget_;
  Deadline deadline_;
  bool is_large_and_sparse_;
  /// The value of `budget_` at which the search in hand gives up.
  std::int64_t floor_ = 0;
  std::array<std::uint8_t, kMaxOrder> cycle_{};
  std::size_t length_ = 0;
};

}  // namespace snakeg
