// The endgame engine, as a method: the induction from the longest snakes down, which stops at an
// empty level or a patrol.
#pragma once

#include "endgame/endgame.hpp"
#include "solve/methods/problem.hpp"

namespace snakeg {

struct ByEndgameEngine {
  static constexpr Method kMethod = Method::endgame;

  static bool suits(const Problem& problem) {
    return is_near_the_top(problem.graph, problem.goal.length);
  }
  static Outcome attempt(Problem& problem, std::int64_t steps) {
    problem.decision.tried.endgame = true;
    const std::optional<Endgame> endgame = solve_endgame(
        problem.graph, {.goal = problem.goal.length, .scattering = problem.scattering()},
        problem.allowance(), steps);
    if (!endgame) return Outcome::open;
    Decision& decision = problem.decision;
    decision.strong = endgame->verdict(Game::strong);
    decision.weak = endgame->verdict(Game::weak);
    decision.reason = endgame->reason;
    decision.states = endgame->states;
    decision.deciding_length = endgame->length;
    return Outcome::settled;
  }
};

}  // namespace snakeg
