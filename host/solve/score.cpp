#include "solve/score.hpp"

#include <algorithm>

namespace snakeg {

ScoreSearch::ScoreSearch(const Graph& graph, Game game, Decision& decision)
    : graph_(graph),
      game_(game),
      decision_(decision),
      forced_(decision.verdict(game) == Verdict::win ? graph.order() : 1),
      ceiling_(graph.order() - 1) {}

std::optional<Query> ScoreSearch::next() {
  if (decision_.verdict(game_) == Verdict::undecided) return std::nullopt;
  if (forced_ < ceiling_) {
    // Most losers fall just short, and a goal that loses is quick, so the top comes first.
    asked_ = probes_++ < 2 && !too_large_.limit ? ceiling_ : (forced_ + ceiling_ + 1) / 2;
    return Query{graph_, by_search_alone(decision_.seconds_left, asked_)};
  }
  if (too_large_.limit) {
    decision_.note_limit(too_large_);
  } else {
    decision_.score = forced_;
  }
  return std::nullopt;
}

void ScoreSearch::take(const Decision& answer) {
  decision_.seconds_left = answer.seconds_left;
  if (answer.verdict(game_) == Verdict::win) {
    forced_ = asked_;
  } else {
    too_large_ = answer;
    ceiling_ = std::min(asked_ - 1, answer.longest);
  }
}

int find_score(Decider& decider, const Graph& graph, const Deadline& deadline) {
  Decision decision = decider.decide(graph, {.seconds = deadline.seconds_left()});
  ScoreSearch search(graph, decider.options().game, decision);
  while (const auto query = search.next()) search.take(decider.decide(query->graph, query->goal));
  if (!decision.score) throw Undecided(decision);
  return *decision.score;
}

}  // namespace snakeg
