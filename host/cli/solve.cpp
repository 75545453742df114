// snakeg solve: one row for each graph.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/results.hpp"
#include "cli/solving_stage.hpp"
#include "formats/quantities.hpp"
#include "graph/symmetry.hpp"

namespace snakeg {
namespace {

class SolveStage final : public SolvingStage {
 public:
  // A row names its reason, so it must not depend on the graphs before it.
  SolveStage(const Invocation& invocation, Workshop& workshop)
      : SolvingStage(workshop, Recall::nothing),
        canonical_(invocation.canonical),
        table_(invocation.json) {}

  void process(const GraphBatch& batch, Piece& /*piece*/) override {
    for (std::size_t i = 0; i < batch.graphs.size(); ++i) {
      solve(batch, i, std::bind_front(&SolveStage::write_row, this));
    }
  }

 private:
  void write_row(const GraphBatch& batch, std::size_t i, const Decision& decision, Piece& piece) {
    std::string graph6;
    batch.append_graph6(i, graph6);
    add_result(table_, batch.graphs[i], graph6, decision, options());
    if (canonical_) table_.add_graph6("canonical", canonical_form(batch.graphs[i]).graph6());
    const std::string_view given_name = batch.names(i).graph;
    table_.add("name", given_name.empty() ? std::nullopt : std::optional(given_name));
    table_.end_row();
    if (piece.header.empty()) piece.header = table_.header();
    table_.move_rows_to(piece.results);
    piece.totals.hits += decision.verdict(options().game) == Verdict::win ? 1 : 0;
    piece.totals.states += decision.states;
    if (decision.limit) batch.undecided(i, describe_limit(decision, options()), piece);
  }

  bool canonical_;
  Table table_;
};

}  // namespace

Status solve_command(const Invocation& invocation, Console& console) {
  Workshop workshop(invocation.options, console.watchers());
  const StreamTotals totals = run_pipeline(invocation, console, workshop.crew(), [&] {
    return std::make_unique<SolveStage>(invocation, workshop);
  });
  console.conclude(fmt::format(
      "{}: {} winnable in the {} game, {} undecided{}; {} states in {}",
      counted(totals.graphs, "graph"), totals.hits, name(invocation.options.game), totals.undecided,
      totals.bad == 0 ? "" : fmt::format(", {} not read", totals.bad),
      rough_count(static_cast<double>(totals.states)), rough_duration(console.seconds())));
  return totals.status;
}

}  // namespace snakeg
