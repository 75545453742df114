// The score is the greatest goal length at which the snake still wins from every start.
#pragma once

#include <optional>

#include "solve/decider.hpp"

namespace snakeg {

/// Bisects the goal, one query at a time. In the end it fills `score`, or notes the limit that left
/// it open.
class ScoreSearch {
 public:
  ScoreSearch(const Graph& graph, Game game, Decision& decision);

  /// Empty at the end. The answer to each must be given to `take` before the next.
  std::optional<Query> next();
  void take(const Decision& answer);

 private:
  const Graph& graph_;
  Game game_;
  Decision& decision_;
  int forced_;
  int ceiling_;
  int asked_ = 0;
  int probes_ = 0;
  /// It has a limit while the goal just above the ceiling is past one, and not known to lose.
  Result too_large_;
};

/// The whole search at once, in the game of the options. Throws Undecided.
int find_score(Decider& decider, const Graph& graph, const Deadline& deadline);

}  // namespace snakeg
