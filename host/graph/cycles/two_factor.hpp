// 2-factors, and the cuts that forbid one. A cycle through all vertices is a 2-factor, and unlike
// such a cycle, a 2-factor can be found or ruled out in polynomial time.
#pragma once

#include <optional>
#include <random>
#include <vector>

#include "graph/cycles/cycle_query.hpp"

namespace snakeg {

/// Two sets of vertices, S and T, as in Tutte's condition for a factor. Each vertex of T needs two
/// edges. At most 2|S| of those can end in S, and the rest must come from the edges that lead from
/// T to a vertex outside S. If those are too few, there is no 2-factor. On a board, T is some cells
/// of one colour, and S is most of their neighbours.
class FactorCut {
 public:
  FactorCut(const Graph& graph, std::vector<bool> in_s, std::vector<bool> in_t);

  [[nodiscard]] std::vector<int> s() const { return listed(in_s_); }
  [[nodiscard]] std::vector<int> t() const { return listed(in_t_); }
  /// Whether edges are lacking still, without the vertices and the edges that the query bars.
  [[nodiscard]] bool forbids(const Graph& graph, const CycleQuery& query) const;

 private:
  static std::vector<int> listed(const std::vector<bool>& set);
  /// How many of its two directions lead from T to a vertex outside S.
  [[nodiscard]] int supply_of(int u, int v) const {
    return (in_t_[u] && !in_s_[v] ? 1 : 0) + (in_t_[v] && !in_s_[u] ? 1 : 0);
  }
  [[nodiscard]] int demand_of(int v) const { return (in_t_[v] ? 2 : 0) - (in_s_[v] ? 2 : 0); }

  std::vector<bool> in_s_, in_t_;
  /// The edges that T lacks in the whole graph.
  int deficiency_ = 0;
};

/// With neither a factor nor `is_impossible`, the steps ran out.
struct FactorSearch {
  std::optional<TwoFactor> factor;
  bool is_impossible = false;
  /// A bipartite graph without a 2-factor always has one, and another graph mostly.
  std::optional<FactorCut> cut;
};
/// On the vertices and the edges that the query allows. With `random`, the factor varies.
FactorSearch find_two_factor(const Graph& graph, const CycleQuery& query, StepBudget& steps,
                             std::minstd_rand* random);

}  // namespace snakeg
