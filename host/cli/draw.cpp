// snakeg draw: an SVG or TikZ picture of graphs, or of a game on each.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/graph_list.hpp"
#include "pictures/sheet.hpp"
#include "solve/extremes.hpp"
#include "solve/routing.hpp"

namespace snakeg {
namespace {

/// Unasked, only for a large graph whose plain picture would not show why it wins, and briefly.
std::optional<Patrol> patrol_to_draw(Decider& decider, const Graph& graph, bool is_asked,
                                     const Deadline& deadline) {
  if (!is_asked && (graph.order() <= kLargestPlainOrder || !decider.options().shortcuts)) return {};
  const Decision decision =
      decider.decide(graph, {.seconds = deadline.seconds_left(), .is_quick = !is_asked});
  if (decision.limit && is_asked) throw Undecided(decision);
  if (decision.verdict(decider.options().game) != Verdict::win) return {};
  if (decision.reason == Reason::hamilton_cycle) return {};
  if (!is_asked && decision.reason == Reason::theta) return {};
  try {
    return find_patrol(decider.context(), graph, winning_subgraph(decider, graph, deadline),
                       deadline);
  } catch (const Undecided&) {
    if (is_asked) throw;
    return {};
  }
}

}  // namespace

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
    std::optional<Drawing> drawing;
    try {
      if (game_line) {
        drawing = lay_out(graph, names, deadline);
        sheet.add_game(*drawing, names, perfect_line(decider, graph, deadline), options.game);
        continue;
      }
      const std::optional<Patrol> found = patrol_to_draw(decider, graph, patrol, deadline);
      if (found && !found->cycles.empty()) {
        sheet.add_patrol(lay_out(graph, names, deadline, found->cycles.front()), names, *found);
        continue;
      }
    } catch (const Undecided& open) {
      console.complain(fmt::format("{}: the game on {} is undecided: {}", place, graph.graph6(),
                                   describe_limit(open.result, context.options())));
      status = worse(status, Status::undecided);
    }
    sheet.add_graph(drawing ? *drawing : lay_out(graph, names, deadline), names);
  }
  console.write_to(out, to == "tikz" ? sheet.tikz(columns) : sheet.svg(columns));
  return status;
}

}  // namespace snakeg
