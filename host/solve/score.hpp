// The score is the greatest goal length at which the snake still wins from every start. A snake
// that can force a length can force every shorter one, so the score is found by bisection, after a
// few goals from the top. A goal that meets a limit is treated as a ceiling for the goals that are
// asked next, though not as a bound on the score.
#pragma once

#include <optional>

#include "solve/decider.hpp"

namespace snakeg {

/// Bisects the goal, one query at a time. In the end it fills the bounds, and either fills `score`
/// or notes the limit that left it open.
class ScoreSearch {
 public:
  ScoreSearch(const Graph& graph, const Options& options, Game game, Decision& decision);

  /// Empty at the end. The answer to each must be given to `take` before the next.
  std::optional<Query> next();
  void take(const Decision& answer);

 private:
  const Graph& graph_;
  Game game_;
  Decision& decision_;
  /// A large graph first gets a round of quick queries, so that a limit still leaves good bounds.
  bool is_quick_;
  int at_least_;
  int at_most_;
  /// The greatest goal that is still worth asking about in this round.
  int ceiling_;
  int asked_ = 0;
  int queries_ = 0;
  /// The answer for the goal just above the ceiling. If that met a limit, the score may be higher.
  Result too_large_;
};

/// The round of quick queries alone. It fills the bounds, and the score if they meet.
void bound_score(Decider& decider, const Graph& graph, Decision& decision);

/// The whole search at once, in the game of the options. Throws Undecided.
int find_score(Decider& decider, const Graph& graph, const Deadline& deadline);

}  // namespace snakeg
