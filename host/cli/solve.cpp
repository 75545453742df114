// snakeg solve: one row for each graph.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/solving_stage.hpp"
#include "formats/result_columns.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

class SolveStage final : public SolvingStage {
 public:
  // A row names its reason, which must not depend on the graphs before it, so precedents are off.
  SolveStage(const SolveCommand& command, SolverContext& context, bool on_terminal)
      : SolvingStage(context, Recall::nothing, Questions::of(context.options())),
        extras_{command.canonical, command.invariants},
        table_(command.json, on_terminal) {}

  void process(const GraphBatch& batch, Output& /*output*/) override {
    for (std::size_t i = 0; i < batch.graphs.size(); ++i) {
      solve(batch, i, context().seconds_per_graph(), std::bind_front(&SolveStage::write_row, this));
    }
  }

 private:
  void write_row(const GraphBatch& batch, std::size_t i, const Decision& decision, Output& output) {
    std::string graph6;
    batch.append_graph6(i, graph6);
    const std::optional<std::string_view> open =
        add_solved(table_, batch.graphs[i], graph6, batch.names(i).graph, decision, options(),
                   extras_, context().deadline(decision.seconds_left));
    table_.end_row();
    if (output.header.empty()) output.header = table_.header();
    table_.move_rows_to(output.results);
    output.totals.hits += decision.verdict(options().game) == Verdict::win ? 1 : 0;
    output.totals.states += decision.states;
    if (decision.limit) {
      batch.undecided(i, describe_limit(decision, options()), output);
    } else if (open) {
      batch.undecided(i, *open, output);
    }
  }

  Extras extras_;
  Table table_;
};

}  // namespace

Status SolveCommand::run(Console& console) const {
  SolverContext context(options, console.watchers());
  const StreamTotals totals = run_pipeline(*this, console, context.pool(), [&] {
    return std::make_unique<SolveStage>(*this, context, console.has_results_on_terminal());
  });
  console.conclude(fmt::format(
      "{}: {} winnable in the {} game, {} undecided{}; {} states in {}",
      counted(totals.graphs, "graph"), totals.hits, name(options.game), totals.undecided,
      totals.bad == 0 ? "" : fmt::format(", {} not read", totals.bad),
      rough_count(static_cast<double>(totals.states)), rough_duration(console.seconds())));
  return totals.status;
}

}  // namespace snakeg
