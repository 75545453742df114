#include "play/explanation.hpp"

#include <fmt/ranges.h>

#include "graph/names.hpp"
#include "graph/structure.hpp"
#include "solve/extremes.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

void follow_loss(PerfectPlay& play, int horizon, Explanation& explanation) {
  explanation.result.score = play.score();
  for (int start = 0; start < play.order(); ++start) {
    const int value = play.value(Rules::start(start));
    if (value < horizon) explanation.losing_starts.emplace_back(start, value);
  }
  explanation.line = perfect_line(play);
}

std::string reason_in_words(const Explanation& explanation, const Names& names) {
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
    default:
      return fmt::format("Backward induction over {} decides it.",
                         counted(explanation.result.states, "state"));
  }
}

std::string win_in_words(const Graph& subgraph, const Names& names) {
  if (const auto cycle = as_cycle(subgraph)) {
    return fmt::format("The snake follows this cycle, and meets every apple: {}\n",
                       spoken(names, Snake(cycle->begin(), cycle->end())));
  }
  std::string text = fmt::format("It wins on a spanning subgraph with {}, {}:\n ",
                                 counted(subgraph.edge_count(), "edge"), subgraph.graph6());
  for (const auto [u, v] : subgraph.edges()) {
    text += fmt::format(" {}{}{}", spoken(names, u), subgraph.is_double(u, v) ? "=" : "-",
                        spoken(names, v));
  }
  return text + "\n";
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

Explanation explain(Decider& decider, const Graph& graph) {
  const Deadline deadline = decider.context().deadline();
  const Game game = decider.options().game;
  Explanation explanation{graph, game, decider.decide(graph, {.seconds = deadline.seconds_left()})};
  Decision& result = explanation.result;
  if (result.verdict(game) == Verdict::win) {
    result.score = graph.order();
    explanation.subgraph = winning_subgraph(decider, graph, deadline);
  }
  if (result.verdict(game) != Verdict::loss) return explanation;
  try {
    PerfectPlay play(decider.context(), graph, graph.order(), deadline);
    follow_loss(play, graph.order(), explanation);
    for (int length = 1; length <= graph.order(); ++length) {
      explanation.levels.push_back(play.count_level(length));
    }
    return explanation;
  } catch (const Undecided& open) {
    result.note_limit(open.result);
  }
  try {
    PerfectPlay play = PerfectPlay::to_the_end(decider, graph, deadline);
    follow_loss(play, play.score() + 1, explanation);
  } catch (const Undecided&) {
    return explanation;
  }
  return explanation;
}

std::string in_words(const Explanation& explanation, const Names& names) {
  const Graph& graph = explanation.graph;
  const Verdict verdict = explanation.result.verdict(explanation.game);
  std::string text =
      fmt::format("{}{}, with {} {} and {}, is {} in the {} game.\n",
                  names.graph.empty() ? "" : names.graph + ": ", graph.graph6(), graph.order(),
                  graph.order() == 1 ? "vertex" : "vertices", counted(graph.edge_count(), "edge"),
                  verdict == Verdict::win    ? "winnable"
                  : verdict == Verdict::loss ? "unwinnable"
                                             : "undecided",
                  name(explanation.game));
  if (verdict == Verdict::undecided) return text;
  text += reason_in_words(explanation, names) + "\n";
  if (explanation.result.strong != explanation.result.weak) {
    text += "It is won in the weak game alone, where a snake of length 2 may turn round.\n";
  }
  if (explanation.subgraph) text += win_in_words(*explanation.subgraph, names);
  if (!explanation.line) return text;
  return text + fmt::format("Its score is {}.\n", explanation.line->last.size()) +
         loss_in_words(explanation, *explanation.line, names);
}

void add_explanation(Table& table, const Explanation& explanation) {
  const auto numbers = [](const auto& vertices) {
    return fmt::format("[{}]", fmt::join(std::vector<int>(vertices.begin(), vertices.end()), ","));
  };
  const auto add_list = [&](std::string_view key, const auto& items, const auto& write) {
    std::vector<std::string> texts;
    texts.reserve(items.size());
    for (const auto& item : items) texts.push_back(write(item));
    table.add_literal(key, fmt::format("[{}]", fmt::join(texts, ",")));
  };
  const std::optional<Graph>& subgraph = explanation.subgraph;
  const auto cycle = subgraph ? as_cycle(*subgraph) : std::nullopt;
  table.add("subgraph", subgraph ? std::optional(subgraph->graph6()) : std::nullopt);
  table.add_literal("cycle", cycle ? numbers(*cycle) : "null");
  add_list("losing_starts", explanation.losing_starts,
           [](const auto& start) { return std::to_string(start.first); });
  add_list("levels", explanation.levels, [](const ValueTable::Count& level) {
    return fmt::format(R"({{"states":{},"good":{}}})", level.snakes, level.good);
  });
  const std::optional<GameLine>& line = explanation.line;
  add_list("line", line ? line->turns : std::vector<Turn>{}, [&](const Turn& turn) {
    return fmt::format(R"({{"snake":{},"apple":{},"moves":{}}})", numbers(turn.snake), turn.apple,
                       numbers(turn.route));
  });
  table.add("ending", line ? std::optional(name(line->ending)) : std::nullopt);
}

}  // namespace snakeg
