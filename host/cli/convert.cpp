// snakeg convert: the graphs as they were read, or the game itself.
#include "cli/commands.hpp"
#include "cli/graph_list.hpp"
#include "cli/pipeline.hpp"
#include "formats/named_writers.hpp"
#include "formats/pgsolver.hpp"
#include "graph/sparse6.hpp"
#include "solve/context.hpp"

namespace snakeg {
namespace {

class ConvertStage final : public Stage {
 public:
  explicit ConvertStage(std::string_view format) : format_(format) {}

  void process(const GraphBatch& batch, Output& output) override {
    const Graph& graph = batch.graphs[0];
    if (format_ == "edges") return append_edge_list(graph, batch.names(0), output.results);
    if (format_ == "dot") return append_dot(graph, batch.names(0), output.results);
    if (format_ == "sparse6") {
      append_sparse6(graph, output.results);
    } else if (format_ == "graph6" && !graph.double_edges().empty()) {
      throw InputError(
          "this graph has double edges, which graph6 cannot hold; use --to sparse6, edges or dot");
    } else if (format_ == "graph6") {
      output.results += graph.graph6();
    } else {
      batch.append_graph(0, output.results);
    }
    output.results += '\n';
  }

 private:
  std::string_view format_;
};

Status write_game(const Command& command, Console& console) {
  const auto [graphs, status] =
      read_graph_list(command, console, 1, "a second graph, and a pgsolver file holds one game");
  if (graphs.empty()) return status;
  const Options options = resolved(command.options);
  try {
    write_pgsolver(Rules(graphs[0].graph, options.game), options.memory,
                   Deadline(time_limit(options)),
                   [&](std::string_view text) { console.write(text); });
  } catch (const Undecided& open) {
    console.complain(graphs[0].place +
                     ": the game is cut off: " + describe_limit(open.result, options));
    return worse(status, Status::undecided);
  } catch (const InputError& error) {
    throw InputError(graphs[0].place + ": " + error.what());
  }
  return status;
}

}  // namespace

Status ConvertCommand::run(Console& console) const {
  if (to == "pgsolver") return write_game(*this, console);
  ThreadPool pool(1);
  return run_pipeline(*this, console, pool, [&] { return std::make_unique<ConvertStage>(to); })
      .status;
}

}  // namespace snakeg
