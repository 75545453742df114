// snakeg explain: why a graph loses, or how it wins.
#include "cli/commands.hpp"
#include "cli/pipeline.hpp"
#include "cli/results.hpp"
#include "play/explanation.hpp"

namespace snakeg {
namespace {

class ExplainStage final : public Stage {
 public:
  ExplainStage(Workshop& workshop, bool json) : solver_(workshop, Recall::nothing), json_(json) {}

  void process(const GraphBatch& batch, Piece& piece) override {
    const Graph& graph = batch.graphs.front();
    const Explanation explanation = explain(solver_, graph);
    if (json_) {
      Table table(true);
      add_result(table, graph, graph.graph6(), explanation.result, {.score = true});
      add_explanation(table, explanation);
      table.end_row();
      piece.results += table.take_rows();
    } else {
      piece.results += in_words(explanation, batch.names(0)) + "\n";
    }
    if (explanation.result.limit) {
      batch.undecided(0, describe_limit(explanation.result, solver_.options()), piece);
    }
  }

 private:
  Solver solver_;
  bool json_;
};

}  // namespace

Status explain_command(const Invocation& invocation, Console& console) {
  Workshop workshop(invocation.options, console.watchers());
  const auto new_stage = [&] { return std::make_unique<ExplainStage>(workshop, invocation.json); };
  return run_pipeline(invocation, console, workshop.crew(), new_stage).status;
}

}  // namespace snakeg
