#include "play/explanation_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graph/sparse6.hpp"
#include "graph/structure.hpp"
#include "play/large_explanation.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

std::string listed(const Names& names, const Vertices& vertices) {
  return spoken(names, Moves(vertices.begin(), vertices.end()));
}

std::string switches_in_words(const SwitchGame& game, const Names& names) {
  if (game.ranking.empty()) {
    return fmt::format(
        "The snake wins even if its body passes at most {} times directly from one class of "
        "twins\nto another.",
        game.most_switches);
  }
  return fmt::format(
      "The snake wins even if{} it passes directly from one class of twins to another only in "
      "the\norder of these vertices: {}",
      game.most_switches == 0
          ? ""
          : fmt::format(", but for {} along its body,", counted(game.most_switches, "place")),
      listed(names, game.ranking));
}

std::string reason_in_words(const Explanation& explanation, const Names& names) {
  const Witness& witness = explanation.witness;
  switch (explanation.result.reason) {
    case Reason::disconnected:
      return "It is not connected.";
    case Reason::hamilton_cycle:
      return "It has a Hamilton cycle.";
    case Reason::theta:
      return "It has a spanning Θ(1,1,k): a cycle that misses one vertex, which can stand in for a "
             "vertex on it.";
    case Reason::two_cliques:
      return "It is two cliques of equal size that share a vertex.";
    case Reason::cut_vertex:
      return fmt::format(
          "{} is a cut vertex, and the graph is not two equal cliques that share it.",
          spoken(names, find_cut_vertex(explanation.graph).value_or(0)));
    case Reason::no_hamilton_path:
      return "It has no Hamilton path, since an independent set is too large.";
    case Reason::odd_bipartite:
      return "It is bipartite, of odd order, and has no spanning Θ(1,1,k).";
    case Reason::girth:
      return "It has no Hamilton cycle, and no cycle of length 6 or less.";
    case Reason::no_cycle_and_clique:
      return "It has no cycle such that the vertices outside it form a clique.";
    case Reason::scattering_set:
      return fmt::format(
          "Without {} it falls into {} pieces. Every cycle misses a whole piece, and none "
          "leaves\njust a clique outside.",
          listed(names, witness.separator),
          components_without(explanation.graph, witness.separator).size());
    case Reason::hinged:
      return fmt::format(
          "Its hinges {} are joined by a path and by two pieces of one size, and the theorems "
          "on\nHinged(m,k) decide it.",
          listed(names, witness.separator));
    case Reason::few_switches:
      return switches_in_words(witness.switch_game.value_or(SwitchGame()), names);
    case Reason::supergraph:
      return fmt::format(
          "It lies in {}.\nEven there, the adversary stops the snake at length {} or {}, unless it "
          "can eat all the\nrest at once. The graph's own cycles with a clique outside are too "
          "long to bring that about.",
          graph_code(witness.supergraph.value_or(Graph())), explanation.result.deciding_length,
          explanation.result.deciding_length + 1);
    case Reason::subgraph:
      return "A sparse spanning subgraph wins, and more edges never hurt the snake.";
    case Reason::patrol:
      return fmt::format("The snake has a patrol, which takes it safely to length {}, and wins.",
                         explanation.result.deciding_length);
    case Reason::empty_level:
      return fmt::format("No snake of length {} is good: for each, some apples defeat it.",
                         explanation.result.deciding_length);
    default:
      return fmt::format("Backward induction over {} decides it.",
                         counted(explanation.result.states, "state"));
  }
}

std::string doubles_in_words(const Graph& graph, const Names& names) {
  std::string text;
  for (const auto [u, v] : graph.double_edges()) {
    text += fmt::format(" {}={}", spoken(names, u), spoken(names, v));
  }
  return text.empty() ? text : " (doubled:" + text + ")";
}

std::string win_in_words(const Graph& subgraph, const Names& names) {
  if (const auto cycle = as_cycle(subgraph)) {
    return fmt::format("The snake follows this cycle, and meets every apple: {}\n",
                       spoken(names, *cycle));
  }
  std::string text = fmt::format("It wins on a spanning subgraph with {}, {}:\n ",
                                 counted(subgraph.edge_count(), "edge"), short_code(subgraph));
  for (const auto [u, v] : subgraph.edges()) {
    text += fmt::format(" {}{}{}", spoken(names, u), subgraph.is_double(u, v) ? "=" : "-",
                        spoken(names, v));
  }
  return text + "\n";
}

std::string turning_in_words(const Turning& turning, const Names& names) {
  const std::string text = fmt::format(
      "  On {}, for the apple on {}: from {} it moves to {}, and ", Patrol::name(turning.from),
      spoken(names, turning.apple), spoken(names, turning.leaves_at), spoken(names, turning.route));
  if (!turning.to) return text + "is between cycles.\n";
  const std::string cycle = Patrol::name(*turning.to);
  if (turning.onward.empty()) return text + fmt::format("is on {}.\n", cycle);
  return text + fmt::format("by {} gets onto {}.\n", spoken(names, turning.onward), cycle);
}

std::string patrol_in_words(const Patrol& patrol, const Graph& graph, const Names& names) {
  std::string text = fmt::format(
      "The snake has a patrol: {} of length {}, each of which wins. While it is\nshorter, it moves "
      "as the front part of one of them, and so can fetch every apple.\n",
      counted(patrol.members, "snake"), patrol.length);
  if (patrol.cycles.empty())
    return text + "They keep to no cycle; prove --proof short lists them.\n";
  text += fmt::format("It patrols {}, and eats an apple on its cycle by going on round:\n",
                      counted(patrol.cycles.size(), "cycle"));
  for (std::size_t i = 0; i < patrol.cycles.size(); ++i) {
    const Moves missed = Rules(graph, Game::strong).apples(patrol.cycles[i]);
    text += fmt::format("  {}, which misses {}: {}\n", Patrol::name(i),
                        missed.empty() ? "nothing" : spoken(names, missed),
                        spoken(names, patrol.cycles[i]));
  }
  if (patrol.turnings.empty()) return text;
  text += "For an apple that its cycle misses, it goes round to a turning, and changes cycles:\n";
  for (const Turning& turning : patrol.turnings) text += turning_in_words(turning, names);
  const bool is_direct = std::ranges::all_of(
      patrol.turnings, [](const Turning& turning) { return turning.to && turning.onward.empty(); });
  return text +
         (is_direct ? "" : "Between cycles it is still on patrol, and can fetch any apple.\n");
}

std::string loss_in_words(const Explanation& explanation, const GameLine& line,
                          const Names& names) {
  std::string text = "\nStarts that lose, with the length that the snake can force from each:\n ";
  for (const auto& [start, value] : explanation.losing_starts) {
    text += fmt::format(" {} ({})", spoken(names, start), value);
  }
  text += "\n";
  if (!explanation.levels.empty()) {
    text +=
        "\nGood states, which win whatever apples come; twins count once:\n  length     states     "
        "  good\n";
  }
  for (std::size_t length = explanation.levels.size(); length > 0; --length) {
    const ValueTable::Count& level = explanation.levels[length - 1];
    text += fmt::format("  {:6} {:10} {:10}\n", length, level.snakes, level.good);
  }
  text += fmt::format("\nPerfect play, with the snake written head first. It starts on {}.\n",
                      spoken(names, line.turns.front().snake));
  for (std::size_t i = 0; i + 1 < line.turns.size(); ++i) {
    const Turn& turn = line.turns[i];
    text += fmt::format("  Apple on {}: it moves to {}, and is {}.\n", spoken(names, turn.apple),
                        spoken(names, turn.route), spoken(names, line.turns[i + 1].snake));
  }
  const Turn& fatal = line.turns.back();
  text +=
      fmt::format("  The snake {} is dead: the apple on {} is fatal, since no moves reach it.\n",
                  spoken(names, fatal.snake), spoken(names, fatal.apple));
  if (fatal.route.empty()) return text + "  It has no move at all.\n";
  return text + fmt::format("  After moving to {}, for example, it {}.\n",
                            spoken(names, fatal.route),
                            line.ending == Ending::stuck ? "has no move" : "repeats a position");
}

}  // namespace

std::string verdict_in_words(const Explanation& explanation, const Names& names) {
  const Graph& graph = explanation.graph;
  const Verdict verdict = explanation.result.verdict(explanation.game);
  std::string text =
      fmt::format("{}{}, with {} {} and {}{}, is {} in the {} game.\n",
                  names.graph.empty() ? "" : names.graph + ": ", short_code(graph), graph.order(),
                  graph.order() == 1 ? "vertex" : "vertices", counted(graph.edge_count(), "edge"),
                  doubles_in_words(graph, names),
                  verdict == Verdict::win    ? "winnable"
                  : verdict == Verdict::loss ? "unwinnable"
                                             : "undecided",
                  name(explanation.game));
  if (verdict == Verdict::undecided) return text;
  text += reason_in_words(explanation, names) + "\n";
  if (explanation.result.strong != explanation.result.weak) {
    text += "It is won in the weak game alone, where a snake of length 2 may turn round.\n";
  }
  return text;
}

std::string details_in_words(const Explanation& explanation, const Names& names) {
  const Result& result = explanation.result;
  if (!explanation.graph.is_small()) {
    if (const auto words = large_theorem_in_words(explanation, names)) return *words;
    if (!explanation.subgraph) return {};
  }
  if (explanation.subgraph) {
    // The whole graph, with its many twins, would only be a long list.
    if (explanation.subgraph == explanation.graph && !explanation.patrol &&
        (result.reason == Reason::hinged || result.reason == Reason::few_switches)) {
      return {};
    }
    return win_in_words(*explanation.subgraph, names) +
           (explanation.patrol ? patrol_in_words(*explanation.patrol, explanation.graph, names)
                               : "");
  }
  if (!result.score_at_least) return {};
  const std::string score = result.score
                                ? fmt::format("Its score is {}.\n", *result.score)
                                : fmt::format("Its score is from {} to {}.\n",
                                              *result.score_at_least, *result.score_at_most);
  if (explanation.line) return score + loss_in_words(explanation, *explanation.line, names);
  return score +
         "A line of perfect play needs a table of all snakes, which --no-shortcuts makes.\n";
}

}  // namespace snakeg
