// Widens a precedent, so that it settles more graphs: a winner loses the edges that it can spare,
// and a loser gains the edges that it can bear.
//
// This is an EdgeWalk. Each trial goes first to the theorems and the known precedents, and only
// then to the engine. A known precedent that settles a trial may lie several edges further on, and
// the walk then jumps there. A trial that the engine decides against the walk is kept as a
// precedent of the other kind, since walks from similar graphs come the same way.
//
// A weak-only graph is widened in the same way, in either direction, while it stays weak-only.
//
// On the CPU, each trial starts from the result of the one before. With a GPU, all trials of a walk
// are started at once, and the walk is pending until their results are in. The first that keeps the
// verdict is accepted, and the others that do are tried again from there.
#pragma once

#include <functional>
#include <list>
#include <optional>

#include "graph/edge_walk.hpp"
#include "precedents/policy.hpp"

namespace snakeg {

/// What decides the trials of a widening. The solver implements it.
class TrialOracle {
 public:
  struct Solved {
    /// Empty if a limit was met, or if the graph wins only the weak game.
    std::optional<bool> wins;
    double seconds_left;
    bool is_weak_only = false;
  };
  using Callback = std::function<void(const Solved&)>;

  virtual ~TrialOracle() = default;
  /// A precedent that settles both games on the graph, by any means but a search of the game.
  virtual std::optional<Precedent> look_up(const Graph& graph, Expected expected) = 0;
  /// Whether a search of the game would cost more than a wider precedent is worth.
  virtual bool is_too_large(const Graph& graph) = 0;
  /// By a search of the game. If `later` is not empty, the graph may go to a GPU: nothing is then
  /// returned, and this thread calls `later` when it collects the result.
  virtual std::optional<Solved> solve(const Graph& graph, double seconds,
                                      const Callback& later) = 0;
};

class Widener {
 public:
  /// Gets each new precedent, with the edges of the graph from which it was widened.
  using Store = std::function<void(const Precedent&, const LargeEdgeSet& origin)>;

  Widener(TrialOracle& oracle, PrecedentPolicy& policy, Store store)
      : oracle_(oracle), policy_(policy), store_(std::move(store)) {}

  /// Its solves together may take `seconds`. Returns true if the result is stored already, and
  /// false if the walk is pending.
  bool widen(const Precedent& precedent, double seconds);

  /// For a thread that collects the results of its engine: trials may then go to a GPU.
  void allow_pending() { allows_pending_ = true; }
  /// While this holds, further walks keep to the CPU, so the thread should wait for results.
  [[nodiscard]] bool has_most_pending() const {
    return walks_.size() >= tuning::kMostPendingWidenings;
  }

 private:
  struct Walk {
    Precedent origin;
    EdgeWalk edges;
    double seconds_left;
    bool may_be_pending;
    int trials_in_flight = 0;
    /// A trial has been too large to solve, so only those that can be looked up are left.
    bool has_outgrown = false;
  };
  using WalkAt = std::list<Walk>::iterator;

  /// Returns true if the walk has ended.
  bool advance(WalkAt walk);
  void start_trial(WalkAt walk, const EdgeWalk::Trial& trial);
  void take_result(Walk& walk, const EdgeWalk::Trial& trial, const LargeEdgeSet& edges,
                   const TrialOracle::Solved& solved);

  TrialOracle& oracle_;
  PrecedentPolicy& policy_;
  Store store_;
  std::list<Walk> walks_;
  bool allows_pending_ = false;
};

}  // namespace snakeg
