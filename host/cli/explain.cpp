// snakeg explain: why a graph loses, or how it wins.
#include "cli/commands.hpp"
#include "cli/pipeline.hpp"
#include "formats/result_columns.hpp"
#include "play/explanation.hpp"

namespace snakeg {
namespace {

class ExplainStage final : public Stage {
 public:
  ExplainStage(SolverContext& context, bool json) : decider_(context), json_(json) {}

  void process(const GraphBatch& batch, Output& output) override {
    const Graph& graph = batch.graphs.front();
    const Explanation explanation = explain(decider_, graph);
    if (json_) {
      Table table(true);
      add_result(table, graph, graph.graph6(), explanation.result, {.score = true});
      add_explanation(table, explanation);
      table.end_row();
      output.results += table.take_rows();
    } else {
      output.results += in_words(explanation, batch.names(0)) + "\n";
    }
    if (explanation.result.limit) {
      batch.undecided(0, describe_limit(explanation.result, decider_.options()), output);
    }
  }

 private:
  Decider decider_;
  bool json_;
};

}  // namespace

Status ExplainCommand::run(Console& console) const {
  SolverContext context(options, console.watchers());
  const auto new_stage = [&] { return std::make_unique<ExplainStage>(context, json); };
  return run_pipeline(*this, console, context.pool(), new_stage).status;
}

}  // namespace snakeg
