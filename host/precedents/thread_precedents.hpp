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
  [[nodiscard]] std::optional<Precedent> find_cycle(const LargeEdgeSet& edges, int order) {
    return with_edge_set_for(order, [&]<class Set>(const Set&) {
      return as_large(recent<Set>().find_cycle(edge_set_cast<Set>(edges), order));
    });
  }
  std::optional<Precedent> find_recent(const LargeEdgeSet& edges, int order) {
    return with_edge_set_for(order, [&]<class Set>(const Set&) {
      return as_large(find_recent_in(edge_set_cast<Set>(edges), order));
    });
  }
  /// The same for a caller that has the smallest type of set for this order.
  template <class Set>
  std::optional<PrecedentIn<Set>> find_recent_in(const Set& edges, int order) {
    const auto found = recent<Set>().find(edges, order);
    if (found) policy_.note_recent_match();
    return found;
  }
  /// Under any labelling. It does not search while that does not pay.
  PrecedentIndex::Match find_relabelled(const Graph& graph, Expected expected);

  /// These two are for subgraphs that win by a theorem, and have no edge to spare.
  void add_cycle(const Precedent& cycle);
  void add_theta(const Precedent& theta) { add_recent(theta); }
  /// Widening may take `seconds`, here and below.
  void add_loser_by_theorem(const Graph& graph, double seconds);

  /// Notes that a graph must go to the engine. Returns true if it is going to be widened: the
  /// graphs that follow are then likely to need the result, so it is worth waiting for.
  bool note_miss();
  void add_solved(const Precedent& precedent, double seconds);
  void add_weak_only(const Graph& graph, double seconds);

  /// Hands all that it has learned to the shared index.
  void flush() { index_.flush(); }

  PrecedentPolicy& policy() { return policy_; }
  Widener& widener() { return widener_; }
  [[nodiscard]] const Widener& widener() const { return widener_; }

 private:
  template <class Set>
  static std::optional<Precedent> as_large(const std::optional<PrecedentIn<Set>>& found) {
    if (!found) return std::nullopt;
    return found->template as<LargeEdgeSet>();
  }
  template <class Set>
  RecentPrecedents<Set>& recent() {
    return std::get<RecentPrecedents<Set>>(recent_);
  }
  void add_recent(const Precedent& precedent);
  void widen(const Precedent& precedent, double seconds);

  std::tuple<RecentPrecedents<EdgeSet>, RecentPrecedents<LargeEdgeSet>> recent_;
  PrecedentIndex::ThreadCache index_;
  PrecedentPolicy policy_;
  Widener widener_;
};

}  // namespace snakeg
