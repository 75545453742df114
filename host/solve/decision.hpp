// What is asked about a graph, and the answers as they come in.
#pragma once

#include <optional>

#include "engine/engine.hpp"

namespace snakeg {

/// What is wanted besides the verdicts.
struct Questions {
  /// The game of `score` and `minimal`.
  Game game = Game::strong;
  bool score = false;
  bool minimal = false;
  /// For a census, which asks for `minimal` in the strong game.
  bool weakly_minimal = false;

  static Questions of(const Options& options) {
    return {options.game, options.score, options.minimal};
  }
};

/// A result in the making.
struct Decision : Result {
  /// What is left of this graph's time, for its score and minimality.
  double seconds_left = kNoTimeLimit;
  /// It is known to win both games with fewer edges.
  bool has_spare_edge = false;
  std::optional<bool> weakly_minimal;

  /// Notes the limit that a job met.
  void note_limit(const Job& job) {
    limit = job.limit;
    if (limit != Reason::memory_limit) return;
    estimated_states = job.estimated_states;
    estimated_bytes = job.bytes;
  }
};

/// Thrown when a limit leaves open a graph that the work cannot do without.
struct Undecided {
  Result result;
};

}  // namespace snakeg
