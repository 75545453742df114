// The one search for long cycles. The theorems and the search for a subgraph ask it several
// queries, each for a cycle through all vertices but some, and it tells whether any of them has an
// answer. Several methods stand behind it, and each suits other graphs:
//
//   - Branching (branching.hpp) is the quickest on a small graph, so it tries each query at once.
//   - A 2-factor (two_factor.hpp) whose cycles are then merged (merging.hpp) finds a cycle on a
//     board, or wherever there are many. If there is no 2-factor, a cut rules out the query, and as
//     a rule most of the others.
//   - Following the forced edges (forced_edges.hpp) rules out a query that has only 2-factors with
//     a short cycle.
//   - The frontier sweep (frontier_sweep.hpp) answers all queries together in a graph with small
//     cuts, as nearly all the famous graphs without a Hamilton cycle are.
//   - A SAT solver (sat_search.hpp) finds what those miss.
//
// Nothing tells in advance which will succeed, so they take turns, with four times the steps in
// each round. A query that one of them rules out is not given to the next.
#pragma once

#include <optional>
#include <random>
#include <vector>

#include "game/rules.hpp"
#include "graph/cycles/edge_order.hpp"
#include "graph/cycles/two_factor.hpp"

namespace snakeg {

/// The methods that a search may use.
struct CycleMethods {
  bool branching = true;
  /// With the forced edges.
  bool factors = true;
  bool sweep = true;
  bool sat = true;
  /// A query is ruled out only by what a Refutation can hold.
  bool is_checkable = false;
};
inline constexpr CycleMethods kCheckableMethods{
    .branching = false, .sat = false, .is_checkable = true};

/// Why no query has an answer: the edges that it forces contradict each, or one of the cuts
/// forbids it, or the sweep rules it out.
struct Refutation {
  std::vector<FactorCut> cuts;
  /// All edges, in the order of the sweep. Empty if it needs none.
  std::vector<Edge> sweep;
};

class CycleFinder {
 public:
  /// With `random`, which must outlive it, the cycles that it finds vary.
  explicit CycleFinder(const Graph& graph, const CycleMethods& methods = {},
                       std::minstd_rand* random = nullptr)
      : graph_(graph), methods_(methods), random_(random) {}

  /// Adds a query. Returns true if it has found a cycle already, so that no more need be asked.
  bool ask(const CycleQuery& query, StepBudget& steps);
  /// Whether any query since the last call has an answer.
  Found answer(StepBudget& steps);
  /// The queries that are kept for `answer`.
  [[nodiscard]] std::size_t open_queries() const { return open_.size(); }

  /// After a yes. If its query has a vertex to be replaced, that comes first.
  [[nodiscard]] const Moves& cycle() const { return cycle_; }
  /// For all that the checkable methods have ruled out so far.
  [[nodiscard]] const Refutation& refutation() const { return refutation_; }

 private:
  Found branch(const CycleQuery& query, StepBudget& steps);
  /// Whether the degrees, or a cut from this one on, rule the query out.
  [[nodiscard]] bool is_ruled_out(const CycleQuery& query, std::size_t first_cut) const;
  /// Each tells whether it found a cycle, and takes the queries that it rules out off the list.
  bool try_factors(StepBudget& steps);
  bool try_forced_edges(StepBudget& steps);
  bool try_sweep(StepBudget& steps);
  bool try_branching(StepBudget& steps);
  bool try_sat(StepBudget& steps);
  bool take_outcome(Found found, const TwoFactor& cycle);
  void take_cycle(const TwoFactor& cycle);

  const Graph& graph_;
  CycleMethods methods_;
  std::minstd_rand* random_;
  std::vector<CycleQuery> open_;
  bool has_cycle_ = false;
  /// Whether the forced edges of every open query have been followed.
  bool has_forced_all_ = false;
  Moves cycle_;
  Refutation refutation_;
  EdgeOrder edge_order_;
};

}  // namespace snakeg
