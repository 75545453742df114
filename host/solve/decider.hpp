// One thread's way from a graph and a goal to the verdicts. Every method stands behind this call:
// first theorems or precedents, then for a large graph the searches from the top, and last the
// dense engine.
#pragma once

#include <memory>

#include "solve/context.hpp"
#include "solve/learner.hpp"

namespace snakeg {

/// With precedents, `reason` and `states` depend on the graphs that came before; verdicts do not.
enum class Recall : std::uint8_t { nothing, precedents };

/// Any call may throw Cancelled or DeviceError.
class Decider {
 public:
  using Then = std::function<void(const Decision&)>;

  explicit Decider(SolverContext& context, Recall recall = Recall::nothing);

  [[nodiscard]] const Options& options() const { return context_.options(); }
  SolverContext& context() { return context_; }
  Engine& engine() { return *engine_; }
  /// Null without precedents.
  Learner* learner() { return learner_.get(); }

  Decision decide(const Graph& graph, const Goal& goal);
  /// The same for one graph of many. Tells whether `decision`, which must be new, is filled. If
  /// not, a device is at work, and the engine's `collect` or `wait` calls `then`.
  bool start(const Graph& graph, const Goal& goal, Decision& decision, const Then& then) {
    decision.seconds_left = goal.seconds;
    const bool shortcuts = goal.by_shortcuts && goal.length >= graph.order();
    if (shortcuts && try_shortcuts(graph, goal, decision)) return true;
    return !goal.by_search || start_search(graph, goal, decision, then);
  }
  /// Whether the graph is winnable in the game of the options. `subgraph` is as in a Goal. Throws
  /// Undecided.
  bool wins(const Graph& graph, const Deadline& deadline, Graph* subgraph = nullptr);

 private:
  [[nodiscard]] bool learns_from(const Graph& graph) const {
    return learner_ && Learner::handles(graph);
  }
  bool try_shortcuts(const Graph& graph, const Goal& goal, Decision& decision);
  bool start_search(const Graph& graph, const Goal& goal, Decision& decision, const Then& then);
  bool start_engine(const Graph& graph, const Goal& goal, Decision& decision, const Then& then);

  SolverContext& context_;
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<Learner> learner_;
};

}  // namespace snakeg
