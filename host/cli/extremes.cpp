// snakeg minimize and snakeg maximize.
#include "solve/extremes.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/solving_stage.hpp"
#include "graph/sparse6.hpp"

namespace snakeg {

Status ExtremeCommand::run(Console& console) const {
  const auto process = [&](Decider& decider, const GraphBatch& batch, Output& output) {
    Graph graph = batch.graphs.front();
    const auto write = [&](const Graph& found) { output.results += graph_line(found) + "\n"; };
    try {
      EdgeWalk walk(decider, kept, decider.context().deadline());
      if (!walk.has_verdict(graph)) {
        throw InputError(fmt::format(
            "{} is {} in the {} game, so it has no {}", graph.graph6(),
            kept == Verdict::win ? "unwinnable" : "winnable", name(decider.options().game),
            kept == Verdict::win ? "winnable subgraph" : "unwinnable supergraph"));
      }
      if (all) {
        return walk.explore({graph}, [&](const Graph& found, std::size_t, bool is_extreme) {
          if (is_extreme) write(found);
        });
      }
      walk.to_extreme(graph);
      write(graph);
    } catch (const Undecided& open) {
      std::string cause = describe_limit(open.result, decider.options());
      if (graph != batch.graphs.front()) cause += "; it got as far as " + graph_line(graph);
      batch.undecided(0, cause, output);
    }
  };
  return process_singly(*this, console, Recall::precedents, process).status;
}

}  // namespace snakeg
