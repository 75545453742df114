// One thread's use of precedents. It joins the three jobs of this layer: the indexes, which find a
// precedent; the widener, which improves a new one; and the policy, which says when either pays.
#pragma once

#include <optional>

#include "precedents/precedent_index.hpp"
#include "precedents/recent_precedents.hpp"
#include "precedents/widener.hpp"

namespace snakeg {

/// Every graph must fit a precedent.
class ThreadPrecedents {
 public:
  ThreadPrecedents(PrecedentIndex& shared, TrialOracle& oracle);
  ThreadPrecedents(const ThreadPrecedents&) = delete;
  ThreadPrecedents& operator=(const ThreadPrecedents&) = delete;

  /// These two compare the graph as it is labelled.
  [[nodiscard]] std::optional<Precedent> find_cycle(EdgeSet edges, int order) const {
    return recent_.find_cycle(edges, order);
  }
  std::optional<Precedent> find_recent(EdgeSet edges, int order) {
    const std::optional<Precedent> found = recent_.find(edges, order);
    if (found) policy_.note_recent_match();
    return found;
  }
  /// Under any labelling. It does not search while that does not pay.
  PrecedentIndex::Match find_relabelled(const Graph& graph, Expected expected);

  /// These two are for subgraphs that win by a theorem, and have no edge to spare.
  void add_cycle(EdgeSet cycle, int order) { recent_.add_cycle(cycle, order); }
  void add_theta(EdgeSet theta, int order) { recent_.add({theta, order, true}); }
  /// Widening may take `seconds`, here and below.
  void add_loser_by_theorem(const Graph& graph, double seconds);

  /// Notes that a graph must go to the engine. Returns true if it is going to be widened: the
  /// graphs that follow are then likely to need the result, so it is worth waiting for.
  bool note_miss();
  void add_solved(const Precedent& precedent, double seconds);

  Widener& widener() { return widener_; }
  [[nodiscard]] const Widener& widener() const { return widener_; }

 private:
  void widen(const Precedent& precedent, double seconds);

  RecentPrecedents recent_;
  PrecedentIndex::ThreadCache index_;
  PrecedentPolicy policy_;
  Widener widener_;
};

}  // namespace snakeg
