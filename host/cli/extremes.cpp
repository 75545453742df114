// snakeg minimize and snakeg maximize.
#include "solve/extremes.hpp"

#include "cli/commands.hpp"
#include "cli/solving_stage.hpp"
#include "graph/sparse6.hpp"

namespace snakeg {

Status ExtremeCommand::run(Console& console) const {
  const auto process = [&](Decider& decider, const GraphBatch& batch, Output& output) {
    Graph graph = batch.graphs.front();
    const auto write = [&](const Graph& found) { output.results += graph_line(found) + "\n"; };
    try {
      find_extremes(decider, graph, kept, all, write);
    } catch (const Undecided& open) {
      std::string cause = describe_limit(open.result, decider.options());
      if (graph != batch.graphs.front()) cause += "; it got as far as " + graph_line(graph);
      batch.undecided(0, cause, output);
    }
  };
  return process_singly(*this, console, Recall::precedents, process).status;
}

}  // namespace snakeg
