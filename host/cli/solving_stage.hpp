// The stages of the commands that solve.
#pragma once

#include "cli/pipeline.hpp"
#include "solve/bulk_solver.hpp"
#include "tuning/batches.hpp"

namespace snakeg {

/// Calls process(decider, batch, output) with each graph in a batch of its own.
template <class Process>
StreamTotals process_singly(const Command& command, Console& console, Recall recall,
                            const Process& process) {
  struct SingleStage final : Stage {
    SingleStage(SolverContext& context, Recall own, const Process& call)
        : decider(context, own), step(call) {}
    void process(const GraphBatch& batch, Output& output) override { step(decider, batch, output); }
    Decider decider;
    const Process& step;
  };
  SolverContext context(command.options, console.watchers());
  return run_pipeline(command, console, context.pool(),
                      [&] { return std::make_unique<SingleStage>(context, recall, process); });
}

/// A stage that solves its graphs in bulk, and so may get a graph's result after those of later
/// ones.
class SolvingStage : public Stage {
 public:
  SolvingStage(SolverContext& context, Recall recall, const Questions& questions)
      : context_(context), solver_(context, recall), questions_(questions) {}

  [[nodiscard]] std::size_t batch_size() const final { return tuning::kGraphsPerCollect; }
  Engine* engine() final { return &solver_.engine(); }

 protected:
  [[nodiscard]] const Options& options() const { return context_.options(); }
  [[nodiscard]] const SolverContext& context() const { return context_; }

  /// Calls report(batch, i, decision, output), now or later. Either way what it writes takes the
  /// graph's place in the output.
  template <class Report>
  void solve(const GraphBatch& batch, std::size_t i, double seconds, const Report& report,
             Found hamiltonian = Found::unknown) {
    Decision decision;
    PendingGraph* const pending =
        solver_.start(batch.graphs[i], questions_, decision, seconds, hamiltonian);
    if (pending == nullptr) return report(batch, i, decision, batch.task.output());
    // The batch is overwritten before the result comes, so the callback makes one of its own.
    pending->callback = [report, &task = batch.task, origin = batch.origins[i],
                         slot = batch.task.reserve()](const Graph& graph, const Decision& late) {
      const GraphBatch alone{task, {&graph, 1}, {&origin, 1}};
      slot.fill([&](Output& output) { report(alone, 0, late, output); });
    };
  }

 private:
  const SolverContext& context_;
  BulkSolver solver_;
  Questions questions_;
};

}  // namespace snakeg
