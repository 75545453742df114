#include "play/explanation.hpp"

#include "graph/structure.hpp"
#include "solve/extremes.hpp"
#include "solve/score.hpp"
#include "tuning/evidence.hpp"

namespace snakeg {
namespace {

void note_score(Result& result, int score) {
  result.score = result.score_at_least = result.score_at_most = score;
}

/// Notes the score, the starts that fall short of the horizon, and one game of perfect play.
void follow_loss(PerfectPlay& play, int horizon, Explanation& explanation) {
  note_score(explanation.result, play.score());
  for (int start = 0; start < play.order(); ++start) {
    const int value = play.value(Rules::start(start));
    if (value < horizon) explanation.losing_starts.emplace_back(start, value);
  }
  explanation.line = perfect_line(play);
}

void detail_win(Decider& decider, Explanation& explanation, const Deadline& deadline) {
  const Graph& graph = explanation.graph;
  note_score(explanation.result, graph.order());
  const Graph& subgraph = explanation.subgraph.emplace(
      winning_subgraph(decider, graph, explanation.result, explanation.witness, deadline));
  if (!as_cycle(subgraph) &&
      (graph.is_small() || explanation.result.reason != Reason::two_cliques)) {
    explanation.patrol = find_patrol(decider.context(), graph, subgraph, deadline);
  }
}

/// The counts of the levels need a table of all snakes. Where that is costly or meets a limit, a
/// table that ends just past the score still gives the losing starts and a game.
void detail_loss(Decider& decider, Explanation& explanation, const Deadline& deadline) {
  const Graph& graph = explanation.graph;
  Decision& result = explanation.result;
  if (!graph.is_small()) {
    explanation.obstacle = find_obstacle(graph, result.reason, tuning::kStepsForCulprits, deadline);
    result.score_at_least = 1;
    result.score_at_most = graph.order() - 1;
    return;
  }
  if (PerfectPlay::is_costly(decider.options(), graph)) {
    bound_score(decider, graph, result);
    if (!result.score || PerfectPlay::is_costly(decider.options(), graph, *result.score + 1))
      return;
  } else {
    try {
      PerfectPlay play(decider.context(), graph, graph.order(), deadline);
      follow_loss(play, graph.order(), explanation);
      for (int length = 1; length <= graph.order(); ++length) {
        explanation.levels.push_back(play.count_level(length));
      }
      return;
    } catch (const Undecided& open) {
      result.note_limit(open.result);
    }
  }
  PerfectPlay play = PerfectPlay::to_the_end(decider, graph, deadline);
  follow_loss(play, play.score() + 1, explanation);
}

}  // namespace

Explanation begin_explanation(Decider& decider, const Graph& graph) {
  Explanation explanation{graph, decider.options().game};
  explanation.result = decider.decide(
      graph, {.seconds = decider.context().seconds_per_graph(), .witness = &explanation.witness});
  return explanation;
}

void add_details(Decider& decider, Explanation& explanation) {
  Decision& result = explanation.result;
  const Verdict verdict = result.verdict(explanation.game);
  const Deadline deadline = decider.context().pool().deadline(result.seconds_left);
  try {
    if (verdict == Verdict::win) detail_win(decider, explanation, deadline);
    if (verdict == Verdict::loss) detail_loss(decider, explanation, deadline);
  } catch (const Undecided& open) {
    if (!result.limit) result.note_limit(open.result);
  }
}

}  // namespace snakeg
