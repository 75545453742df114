#include "pictures/sheet.hpp"

#include <fmt/format.h>

#include "graph/sparse6.hpp"
#include "system/quantities.hpp"

namespace snakeg {

void Sheet::add_graph(const Drawing& drawing, const Names& names) {
  const Graph& graph = drawing.graph;
  std::string size = fmt::format("n = {}, {}", graph.order(), counted(graph.edge_count(), "edge"));
  if (const std::optional<Ruling>& ruling = drawing.shape.ruling) {
    size += fmt::format("; {}: {}", name(ruling->verdict), name(ruling->reason));
  }
  panels_.push_back({drawing, names, names.graph.empty() ? short_code(graph) : names.graph, size});
}

void Sheet::add_patrol(const Drawing& drawing, const Names& names, const Patrol& patrol) {
  add_graph(drawing, names);
  Panel& panel = panels_.back();
  for (const Moves& cycle : patrol.cycles)
    panel.cycles.push_back(graph_of_cycle(drawing.graph.order(), cycle));
  panel.remark = "patrols " + counted(panel.cycles.size(), "cycle");
  if (panel.cycles.size() <= kCycleColours.size()) return;
  panel.cycles.resize(kCycleColours.size());
  panel.remark += fmt::format(", {} shown", kCycleColours.size());
}

void Sheet::add_game(const Drawing& drawing, const Names& names, const GameLine& line, Game game) {
  const std::size_t first = panels_.size();
  const bool wins = line.ending == Ending::covered;
  for (const Turn& turn : line.turns) {
    const bool fatal = !wins && &turn == &line.turns.back();
    panels_.push_back(
        {drawing, names,
         fmt::format("Length {}, apple on {}", turn.snake.size(), spoken(names, turn.apple)),
         !fatal               ? "moves to " + spoken(names, turn.route)
         : turn.route.empty() ? "it has no move, and loses"
                              : "no moves reach the apple",
         turn.snake, turn.apple});
  }
  if (wins) {
    panels_.push_back({drawing, names, fmt::format("Length {}", line.last.size()),
                       "it covers the graph, and wins", line.last});
  } else if (const Turn& fatal = line.turns.back(); !fatal.route.empty()) {
    panels_.push_back({drawing, names, "After moving to " + spoken(names, fatal.route),
                       line.ending == Ending::stuck ? "it has no move, and loses"
                                                    : "it repeats a position, and loses",
                       line.last, fatal.apple});
  }
  panels_[first].heading = fmt::format(
      "{}: the {} wins the {} game", names.graph.empty() ? short_code(drawing.graph) : names.graph,
      wins ? "snake" : "adversary", name(game));
}

}  // namespace snakeg
