// Shortcuts with a memory, for runs that want only verdicts. Each graph that took a search or the
// engine becomes a precedent. To make it speak for many, a winner is first stripped of every edge
// that it can spare, and a loser given every edge that it can bear.
#pragma once

#include <cstdint>
#include <optional>

#include "solve/decision.hpp"
#include "solve/precedents.hpp"
#include "solve/theorems.hpp"

namespace snakeg {

class Decider;

class Learner {
 public:
  Learner(Decider& decider, SharedPrecedents& shared) : decider_(decider), shared_(shared) {}

  static bool handles(const Graph& graph) {
    return graph.order() >= kTheoremsFromOrder && graph.order() <= kMaxEdgeSetOrder &&
           graph.double_edges().empty();
  }

  /// A precedent for the graph, from those in hand or by a theorem. With Found::no the caller
  /// vouches that the graph is 2-connected and has no Hamilton cycle.
  std::optional<Precedent> rule(const Graph& graph, Found hamiltonian);

  /// Notes that `rule` left a graph open. Tells whether its lesson would be worth waiting
  /// for: if so, the graphs that follow are likely to need it.
  bool miss();
  /// Learns from such a graph.
  void study(const Graph& graph, const Decision& decision);

 private:
  enum class Effort : std::uint8_t { theorems, search };

  std::optional<Precedent> recall(EdgeSet edges, int order);
  std::optional<Precedent> by_theorems(const Graph& graph, Found hamiltonian);
  std::optional<Precedent> probe(const Graph& graph, Effort effort, double& seconds_left);
  Precedent widen(const Graph& graph, Precedent precedent, Effort effort, double seconds_left);
  void publish(const Precedent& precedent);
  void earn(int credit);

  Decider& decider_;
  SharedPrecedents& shared_;
  std::uint64_t seen_ = 0;
  Precedents precedents_;
  /// Widening costs some fifteen solves, and is wasted on input whose graphs are unrelated. So it
  /// is paid for by the precedents that proved useful. The unit is a sixteenth of a solve.
  std::int64_t credit_ = 1024;
};

}  // namespace snakeg
