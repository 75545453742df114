// A stage that solves its graphs in bulk, and so may get a graph's results after later ones.
#pragma once

#include "cli/pipeline.hpp"
#include "solve/solver.hpp"

namespace snakeg {

class SolvingStage : public Stage {
 public:
  SolvingStage(Workshop& workshop, Recall recall)
      : solver_(workshop, recall), questions_(Questions::of(workshop.options())) {}

  [[nodiscard]] std::size_t batch_size() const final { return kGraphsPerCollect; }
  Engine* engine() final { return &solver_.engine(); }

 protected:
  [[nodiscard]] const Options& options() const { return solver_.options(); }

  /// Calls report(batch, i, decision, piece), now or later. Either way what it writes takes the
  /// graph's place in the output.
  template <class Report>
  void solve(const GraphBatch& batch, std::size_t i, const Report& report) {
    Decision decision;
    SliceResults& results = batch.results;
    Inquiry* open = solver_.start(batch.graphs[i], questions_, decision);
    if (open == nullptr) return report(batch, i, decision, results.piece());
    open->then = [report, &results, &slice = batch.slice, origin = batch.origins[i],
                  gap = results.leave_gap()](const Graph& graph, const Decision& late) {
      const GraphBatch alone{slice, {&graph, 1}, {&origin, 1}, results};
      results.fill(gap, [&](Piece& piece) { report(alone, 0, late, piece); });
    };
  }

 private:
  Solver solver_;
  Questions questions_;
};

}  // namespace snakeg
