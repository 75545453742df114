#include "solve/score.hpp"

#include <algorithm>

#include "graph/twins.hpp"

namespace snakeg {

ScoreSearch::ScoreSearch(const Graph& graph, Game game, Decision& decision)
    : graph_(graph),
      game_(game),
      decision_(decision),
      forced_(decision.verdict(game) == Verdict::win ? graph.order() : 1),
      ceiling_(graph.order() - 1) {}

std::optional<Job> ScoreSearch::next() {
  if (decision_.verdict(game_) == Verdict::undecided) return std::nullopt;
  if (forced_ < ceiling_) {
    Job job{fold_twins(graph_), decision_.seconds_left};
    // Most losers fall just short, and a goal that loses is quick, so the top comes first.
    job.board.goal = probes_++ < 2 && !too_large_.limit ? ceiling_ : (forced_ + ceiling_ + 1) / 2;
    return job;
  }
  if (too_large_.limit) {
    decision_.limit = too_large_.limit;
    decision_.estimated_states = too_large_.estimated_states;
    decision_.estimated_bytes = too_large_.estimated_bytes;
  } else {
    decision_.score = forced_;
  }
  return std::nullopt;
}

void ScoreSearch::take(const Job& job) {
  decision_.seconds_left = job.seconds_left;
  if (job.verdict(game_) == Verdict::win) {
    forced_ = job.board.goal;
    return;
  }
  too_large_ = {};
  too_large_.note_limit(job);
  ceiling_ = job.board.goal - 1;
  if (!job.limit) ceiling_ = std::min(ceiling_, static_cast<int>(job.signature.longest));
}

void find_score(Engine& engine, const Graph& graph, Game game, Decision& decision) {
  ScoreSearch search(graph, game, decision);
  while (std::optional<Job> job = search.next()) {
    engine.solve(*job);
    search.take(*job);
  }
}

}  // namespace snakeg
