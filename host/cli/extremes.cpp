// snakeg minimize and snakeg maximize.
#include "solve/extremes.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/pipeline.hpp"
#include "cli/results.hpp"

namespace snakeg {
namespace {

class ExtremeStage final : public Stage {
 public:
  ExtremeStage(Workshop& workshop, Verdict kept, bool all)
      : solver_(workshop, Recall::precedents), kept_(kept), all_(all) {}

  void process(const GraphBatch& batch, Piece& piece) override {
    Graph graph = batch.graphs.front();
    const auto write = [&](const Graph& found) { piece.results += graph_line(found) + "\n"; };
    try {
      EdgeWalk walk(solver_, kept_);
      if (!walk.has_verdict(graph)) {
        throw InputError(fmt::format(
            "{} is {} in the {} game, so it has no {}", graph.graph6(),
            kept_ == Verdict::win ? "unwinnable" : "winnable", name(solver_.options().game),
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
      std::string cause = describe_limit(open.result, solver_.options());
      if (graph != batch.graphs.front()) cause += "; it got as far as " + graph_line(graph);
      batch.undecided(0, cause, piece);
    }
  }

 private:
  Solver solver_;
  Verdict kept_;
  bool all_;
};

Status write_extremes(const Invocation& invocation, Console& console, Verdict kept) {
  Workshop workshop(invocation.options, console.watchers());
  const auto new_stage = [&] {
    return std::make_unique<ExtremeStage>(workshop, kept, invocation.all);
  };
  return run_pipeline(invocation, console, workshop.crew(), new_stage).status;
}

}  // namespace

Status minimize_command(const Invocation& invocation, Console& console) {
  return write_extremes(invocation, console, Verdict::win);
}

Status maximize_command(const Invocation& invocation, Console& console) {
  return write_extremes(invocation, console, Verdict::loss);
}

}  // namespace snakeg
