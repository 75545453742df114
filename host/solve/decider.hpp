// One thread's way from a graph and a goal to the verdicts. Every method stands behind this call.
#pragma once

#include <functional>
#include <memory>

#include "precedents/thread_precedents.hpp"
#include "solve/context.hpp"
#include "solve/decision.hpp"
#include "solve/theorems.hpp"

namespace snakeg {

/// Whether a thread keeps precedents. With them, the method that decides a graph depends on the
/// graphs that came before. Its verdicts do not.
enum class Recall : std::uint8_t { nothing, precedents };

/// Any call may throw Cancelled or DeviceError.
class Decider final : private TrialOracle {
 public:
  using Then = std::function<void(const Decision&)>;

  explicit Decider(SolverContext& context, Recall recall = Recall::nothing)
      : Decider(context, recall == Recall::precedents ? &context.precedent_index() : nullptr) {}
  /// It keeps its precedents in that index, unless that is null or the options allow no shortcuts.
  Decider(SolverContext& context, PrecedentIndex* index);

  [[nodiscard]] const Options& options() const { return context_.options(); }
  SolverContext& context() { return context_; }
  Engine& engine() { return *engine_; }
  /// Null without precedents.
  ThreadPrecedents* precedents() { return precedents_.get(); }

  Decision decide(const Graph& graph, const Goal& goal);
  /// The same for one graph of many. Returns true if `decision`, which must be new, is filled.
  /// Otherwise a GPU has the graph, and the engine's `collect` or `wait` calls `then`.
  bool start(const Graph& graph, const Goal& goal, Decision& decision, const Then& then);
  /// Whether the graph is winnable in the game of the options. `witness` is as in a Goal. Throws
  /// Undecided.
  bool wins(const Graph& graph, const Deadline& deadline, Witness* witness = nullptr);

 private:
  std::optional<Precedent> look_up(const Graph& graph, Expected expected) override;
  bool is_too_large(const Graph& graph) override;
  std::optional<Solved> solve(const Graph& graph, double seconds, const Callback& later) override;

  SolverContext& context_;
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<ThreadPrecedents> precedents_;
};

}  // namespace snakeg
