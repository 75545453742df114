// snakeg explain: why a graph loses, or how it wins.
#include "cli/commands.hpp"
#include "cli/solving_stage.hpp"
#include "play/explanation_json.hpp"
#include "play/explanation_text.hpp"

namespace snakeg {

Status ExplainCommand::run(Console& console) const {
  const auto process = [&](Decider& decider, const GraphBatch& batch, Output& output) {
    const Graph& graph = batch.graphs.front();
    Explanation explanation = begin_explanation(decider, graph);
    if (!json) {
      output.results += verdict_in_words(explanation, batch.names(0));
      batch.write_early();  // The details can take far longer than the verdict.
    }
    add_details(decider, explanation);
    if (json) {
      Table table(true);
      add_explanation(table, explanation);
      table.end_row();
      output.results += table.take_rows();
    } else {
      output.results += details_in_words(explanation, batch.names(0)) + "\n";
    }
    if (explanation.result.limit) {
      batch.undecided(0, describe_limit(explanation.result, decider.options()), output);
    }
  };
  return process_singly(*this, console, Recall::nothing, process).status;
}

}  // namespace snakeg
