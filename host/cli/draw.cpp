// snakeg draw: an SVG of graphs, or of a game on each.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/graph_list.hpp"
#include "cli/results.hpp"
#include "pictures/sheet.hpp"

namespace snakeg {

Status draw_command(const Invocation& invocation, Console& console) {
  const bool game_line = invocation.picture.game_line;
  const std::size_t most = game_line ? 100 : 2000;
  auto [graphs, status] =
      read_graph_list(invocation, console, most,
                      fmt::format("a sheet holds at most {} {}; report takes more", most,
                                  game_line ? "games" : "graphs"));
  Workshop workshop(invocation.options, console.watchers());
  Solver solver(workshop, Recall::nothing);
  Sheet sheet;
  for (const auto& [graph, names, place] : graphs) {
    const Drawing drawing = lay_out(graph);
    try {
      if (game_line) {
        sheet.add_game(drawing, names, perfect_line(solver, graph), invocation.options.game);
        continue;
      }
    } catch (const Undecided& open) {
      console.complain(fmt::format("{}: the game on {} is undecided: {}", place, graph.graph6(),
                                   describe_limit(open.result, workshop.options())));
      status = worse(status, Status::undecided);
    }
    sheet.add_graph(drawing, names);
  }
  console.write_to(invocation.out, sheet.svg(invocation.picture.columns));
  return status;
}

}  // namespace snakeg
