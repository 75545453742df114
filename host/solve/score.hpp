// The score is the greatest goal length at which the snake still wins from every start.
#pragma once

#include <optional>

#include "solve/decision.hpp"

namespace snakeg {

/// Bisects the goal, one job at a time. In the end it fills `score`, or notes the limit that left
/// it open.
class ScoreSearch {
 public:
  ScoreSearch(const Graph& graph, Game game, Decision& decision);

  /// Empty at the end. Each job must be solved and given to `take` before the next.
  std::optional<Job> next();
  void take(const Job& job);

 private:
  const Graph& graph_;
  Game game_;
  Decision& decision_;
  int forced_;
  int ceiling_;
  int probes_ = 0;
  /// It has a limit while the goal just above the ceiling is past one, and not known to lose.
  Decision too_large_;
};

/// The whole search at once.
void find_score(Engine& engine, const Graph& graph, Game game, Decision& decision);

}  // namespace snakeg
