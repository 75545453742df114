// snakeg minimize and snakeg maximize.
#include "solve/extremes.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/pipeline.hpp"
#include "graph/sparse6.hpp"

namespace snakeg {
namespace {

class ExtremeStage final : public Stage {
 public:
  ExtremeStage(SolverContext& context, Verdict kept, bool all)
      : decider_(context, Recall::precedents), kept_(kept), all_(all) {}

  void process(const GraphBatch& batch, Output& output) override {
    Graph graph = batch.graphs.front();
    const auto write = [&](const Graph& found) { output.results += graph_line(found) + "\n"; };
    try {
      EdgeWalk walk(decider_, kept_, decider_.context().deadline());
      if (!walk.has_verdict(graph)) {
        throw InputError(fmt::format(
            "{} is {} in the {} game, so it has no {}", graph.graph6(),
            kept_ == Verdict::win ? "unwinnable" : "winnable", name(decider_.options().game),
            kept_ == Verdict::win ? "winnable subgraph" : "unwinnable supergraph"));
      }
      if (all_) {
        return walk.explore({graph}, [&](const Graph& found, std::size_t, bool is_extreme) {
          if (is_extreme) write(found);
        });
      }
      walk.to_extreme(graph);
      write(graph);
    } catch (const Undecided& open) {
      std::string cause = describe_limit(open.result, decider_.options());
      if (graph != batch.graphs.front()) cause += "; it got as far as " + graph_line(graph);
      batch.undecided(0, cause, output);
    }
  }

 private:
  Decider decider_;
  Verdict kept_;
  bool all_;
};

}  // namespace

Status ExtremeCommand::run(Console& console) const {
  SolverContext context(options, console.watchers());
  const auto new_stage = [&] { return std::make_unique<ExtremeStage>(context, kept, all); };
  return run_pipeline(*this, console, context.pool(), new_stage).status;
}

}  // namespace snakeg
