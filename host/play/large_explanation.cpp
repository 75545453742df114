#include "play/large_explanation.hpp"

#include <fmt/format.h>

#include "play/board_sketch.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

/// The end of a sentence that introduces a cycle.
std::string cycle_shown(const std::optional<Board>& board, const Moves& cycle,
                        const std::map<int, char>& signs, const Names& names) {
  const Moves closed = cycle + cycle.front();
  if (board && can_sketch(*board, closed)) {
    return "\n" + board_sketch(*board, closed, signs);
  }
  return " " + spoken(names, cycle) + "\n";
}

std::string cycles_ruled_out(const Obstacle& obstacle, const Graph& graph, bool has_culprits) {
  const Refutation& refutation = obstacle.refutation;
  std::string ways = "by the edges that it would be forced to take";
  if (!refutation.cuts.empty()) {
    ways +=
        fmt::format(",\nor by {} with too few neighbours", counted(refutation.cuts.size(), "set"));
  }
  if (!refutation.sweep.empty()) ways += ",\nor by a sweep over the edges";
  std::string text = fmt::format("Each such cycle is ruled out {}.\n", ways);
  if (!has_culprits) return text;
  return text + (obstacle.cut_against_hamilton_cycles(graph) != nullptr
                     ? "The vertices marked below have too few neighbours to get two edges each.\n"
                     : "The vertices marked below have two neighbours each, and no Hamilton cycle "
                       "takes\nall the edges that they force.\n");
}

std::string obstacle_in_words(const Obstacle& obstacle, const Graph& graph, std::size_t culprits) {
  switch (obstacle.reason) {
    case Reason::disconnected:
      return "The vertices marked below are cut off from the largest piece.\n";
    case Reason::cut_vertex:
      return fmt::format("Without that vertex, which is marked below, it falls into {}.\n",
                         counted(components_without(graph, obstacle.separator).size(), "piece"));
    case Reason::no_hamilton_path:
      return fmt::format(
          "No two of the {} vertices marked below are adjacent, and there are only {} others to go "
          "between them.\n",
          culprits, obstacle.separator.size());
    default:
      return cycles_ruled_out(obstacle, graph, culprits > 0);
  }
}

}  // namespace

std::optional<std::string> large_theorem_in_words(const Explanation& explanation,
                                                  const Names& names) {
  const Graph& graph = explanation.graph;
  const std::optional<Board> board = board_of(graph, names);
  if (explanation.obstacle) {
    const Vertices culprits = explanation.obstacle->culprits(graph);
    std::string text = obstacle_in_words(*explanation.obstacle, graph, culprits.size());
    if (culprits.empty()) return text;
    if (!board) return text + "  " + spoken(names, Moves(culprits.begin(), culprits.end())) + "\n";
    std::map<int, char> signs;
    for (const int v : culprits) signs[v] = 'X';
    return text + board_sketch(*board, {}, signs);
  }
  if (!explanation.subgraph) return std::nullopt;
  if (explanation.result.reason == Reason::two_cliques) {
    return fmt::format("They share {}.\n", spoken(names, find_cut_vertex(graph).value()));
  }
  if (const std::optional<Moves> cycle = as_cycle(*explanation.subgraph)) {
    return "The snake follows this cycle, and meets every apple:" +
           cycle_shown(board, *cycle, {}, names);
  }
  const std::optional<Theta> theta = as_theta(*explanation.subgraph);
  if (!theta) return std::nullopt;
  return fmt::format(
             "The snake follows this cycle, and goes through {} in place of {} when the apple is "
             "there:",
             spoken(names, theta->spare), spoken(names, theta->cycle[0])) +
         cycle_shown(board, theta->cycle, {{theta->spare, '*'}}, names);
}

}  // namespace snakeg
