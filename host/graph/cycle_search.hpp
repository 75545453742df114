// The long cycles that the theorems speak of. Each kind comes down to a series of questions to
// cycle_finder.hpp, one for each choice of the vertices that the cycle misses; of choices that
// differ only in twins, one is asked. All share one budget of steps. A single question gets only a
// part of what is left, so that one hard question does not keep the search from an easy one. The
// answer is "unknown" if some question ran out of steps, or the deadline passed, and no cycle was
// found.
#pragma once

#include <array>
#include <cstdint>

#include "graph/cycle_query.hpp"
#include "system/deadline.hpp"

namespace snakeg {

class CycleSearch {
 public:
  CycleSearch(const Graph& graph, std::int64_t budget, const Deadline& deadline = {})
      : graph_(graph), budget_(budget), deadline_(deadline) {}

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
  [[nodiscard]] CycleView cycle() const { return {cycle_.data(), length_}; }
  /// After a yes from `hamilton_cycle` or `theta`: the spanning subgraph that was found.
  [[nodiscard]] Graph witness() const;

 private:
  void take_step() {
    if (deadline_.passed_at(--budget_)) budget_ = 0;
  }
  Found find_cycle(const CycleQuery& query, std::int64_t most_steps);
  Found cycle_through(VertexSet within, std::int64_t most_steps);
  Found leave_out(VertexSet within, VertexSet candidates, int more);
  Found grow_clique(VertexSet clique, VertexSet candidates, int more);

  const Graph& graph_;
  std::int64_t budget_;
  Deadline deadline_;
  std::array<std::uint8_t, kMaxOrder> cycle_{};
  std::size_t length_ = 0;
};

}  // namespace snakeg
