// One thread's way from graphs to verdicts: shortcuts first, then the engine for what is left.
#pragma once

#include <list>
#include <memory>

#include "solve/decision.hpp"
#include "solve/inquiry.hpp"
#include "solve/learner.hpp"
#include "solve/workshop.hpp"

namespace snakeg {

/// With precedents, `reason` and `states` depend on the graphs that came before; verdicts do not.
enum class Recall : std::uint8_t { nothing, precedents };

class Solver {
 public:
  Solver(Workshop& workshop, Recall recall);

  [[nodiscard]] const Options& options() const { return workshop_.options(); }
  Workshop& workshop() { return workshop_; }
  Engine& engine() { return *engine_; }

  /// The verdicts of a graph that the caller cannot go on without.
  Decision decide(const Graph& graph, double seconds);

  /// For one graph of many; `decision` must be new. Gives null if that is now complete. Otherwise a
  /// device is at work, and the caller sets the inquiry's `then`. With Found::no the caller vouches
  /// that the graph is 2-connected and has no Hamilton cycle.
  Inquiry* start(const Graph& graph, const Questions& questions, Decision& decision,
                 Found hamiltonian = Found::unknown);

  /// Tells whether a shortcut decided the graph. Takes its time off the decision's.
  bool try_shortcuts(const Graph& graph, Decision& decision, Found hamiltonian = Found::unknown);
  /// Notes, and learns from, what the engine says of a graph.
  void take_verdict(const Graph& graph, const Job& job, Decision& decision);

 private:
  using Inquiries = std::list<Inquiry>;

  [[nodiscard]] bool learns_from(const Graph& graph) const {
    return learner_ && Learner::handles(graph);
  }
  void solve_now(const Graph& graph, Decision& decision);
  /// Tells whether it came to its end, or rests.
  bool pursue(Inquiries::iterator inquiry);

  Workshop& workshop_;
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<Learner> learner_;
  Inquiries inquiries_;
};

}  // namespace snakeg
