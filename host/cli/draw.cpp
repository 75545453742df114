// snakeg draw: an SVG of graphs, or of a game on each.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/graph_list.hpp"
#include "pictures/sheet.hpp"

namespace snakeg {

Status DrawCommand::run(Console& console) const {
  const std::size_t most = game_line ? 100 : 2000;
  auto [graphs, status] =
      read_graph_list(*this, console, most,
                      fmt::format("a sheet holds at most {} {}; report takes more", most,
                                  game_line ? "games" : "graphs"));
  SolverContext context(options, console.watchers());
  Decider decider(context);
  Sheet sheet;
  for (const auto& [graph, names, place] : graphs) {
    const Deadline deadline = context.deadline();
    const Drawing drawing = lay_out(graph, names, deadline);
    try {
      if (game_line) {
        sheet.add_game(drawing, names, perfect_line(decider, graph, deadline), options.game);
        continue;
      }
    } catch (const Undecided& open) {
      console.complain(fmt::format("{}: the game on {} is undecided: {}", place, graph.graph6(),
                                   describe_limit(open.result, context.options())));
      status = worse(status, Status::undecided);
    }
    sheet.add_graph(drawing, names);
  }
  console.write_to(out, sheet.svg(columns));
  return status;
}

}  // namespace snakeg
