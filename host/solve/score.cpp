#include "solve/score.hpp"

#include <algorithm>

#include "solve/costs.hpp"
#include "tuning/methods.hpp"

namespace snakeg {

ScoreSearch::ScoreSearch(const Graph& graph, const Options& options, Game game, Decision& decision)
    : graph_(graph),
      game_(game),
      decision_(decision),
      is_quick_(decision.verdict(game) != Verdict::win && options.shortcuts &&
                !suits_dense_engine(graph)),
      at_least_(decision.verdict(game) == Verdict::win ? graph.order() : 1),
      at_most_(graph.order() - (decision.verdict(game) == Verdict::loss ? 1 : 0)),
      ceiling_(graph.order() - 1) {}

std::optional<Query> ScoreSearch::next() {
  if (is_quick_ && at_least_ >= ceiling_) {
    is_quick_ = false;
    ceiling_ = std::min(at_most_, graph_.order() - 1);
    queries_ = 0;
    too_large_ = {};
  }
  if (at_least_ < ceiling_ && (is_quick_ || decision_.verdict(game_) != Verdict::undecided)) {
    const bool from_top = is_quick_ ? queries_++ < tuning::kQuickGoalsFromTop
                                    : queries_++ < tuning::kFullGoalsFromTop && !too_large_.limit;
    asked_ = from_top ? ceiling_ : (at_least_ + ceiling_ + 1) / 2;
    Goal goal = by_search_alone(decision_.seconds_left, asked_);
    goal.is_quick = is_quick_;
    return Query{graph_, goal};
  }
  decision_.score_at_least = at_least_;
  decision_.score_at_most = at_most_;
  if (at_least_ == at_most_) {
    decision_.score = at_least_;
  } else if (too_large_.limit) {
    decision_.note_limit(too_large_);
  }
  return std::nullopt;
}

void ScoreSearch::take(const Decision& answer) {
  decision_.seconds_left = answer.seconds_left;
  if (answer.verdict(game_) == Verdict::win) {
    at_least_ = asked_;
    return;
  }
  too_large_ = answer;
  ceiling_ = std::min(asked_ - 1, answer.longest);
  if (answer.verdict(game_) == Verdict::loss) at_most_ = ceiling_;
  if (answer.weak == Verdict::loss && decision_.weak == Verdict::undecided) {
    // What cannot reach a lower goal cannot cover the graph.
    decision_ = answer;
  }
}

void bound_score(Decider& decider, const Graph& graph, Decision& decision) {
  ScoreSearch search(graph, decider.options(), decider.options().game, decision);
  while (const auto query = search.next()) {
    search.take(query->goal.is_quick ? decider.decide(query->graph, query->goal) : Decision{});
  }
}

int find_score(Decider& decider, const Graph& graph, const Deadline& deadline) {
  Decision decision = decider.decide(graph, {.seconds = deadline.seconds_left()});
  ScoreSearch search(graph, decider.options(), decider.options().game, decision);
  while (const auto query = search.next()) search.take(decider.decide(query->graph, query->goal));
  if (!decision.score) throw Undecided(decision);
  return *decision.score;
}

}  // namespace snakeg
