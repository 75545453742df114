// The dense engine on games with few switches, as a method. It can prove only a win.
#pragma once

#include "solve/few_switches.hpp"
#include "solve/methods/problem.hpp"

namespace snakeg {

struct ByFewSwitches {
  static constexpr Method kMethod = Method::few_switches;

  static bool suits(const Problem& problem) {
    return problem.graph.is_small() && problem.asks_for_whole_graph() &&
           has_many_switches(problem.graph);
  }
  /// A state counts as a step. A game that has too many waits for a later round.
  static Outcome attempt(Problem& problem, std::int64_t steps) {
    bool is_first = !problem.switch_games && !problem.goal.has_lost_first_switch_game;
    if (!problem.switch_games) problem.switch_games = switch_games(problem.graph);
    const auto memory = static_cast<double>(problem.decider.context().budget().bytes());
    std::vector<SwitchGame>& games = *problem.switch_games;
    for (auto game = games.begin(); game != games.end();) {
      Job job{fold_for(*game, problem.graph), problem.deadline.seconds_left()};
      const double states = states_of(job);
      if (states > static_cast<double>(std::min(steps, problem.allowance().steps_left() / 2)) ||
          states * tuning::kBytesPerSwitchingState > memory) {
        ++game;
        continue;
      }
      problem.decision.tried.few_switches = true;
      steps -= static_cast<std::int64_t>(states);
      problem.allowance().spend(static_cast<std::int64_t>(states));
      Engine& engine = problem.decider.engine();
      // Nearly every winner wins its first game, so only that one is worth a place in a batch.
      if (!std::exchange(is_first, false) || !problem.then) {
        engine.solve(job);
      } else if (!engine.start(job, continuation_of(problem))) {
        return Outcome::pending;
      }
      if (record_win(job, problem.decision)) {
        if (problem.goal.witness != nullptr) problem.goal.witness->switch_game = *game;
        return Outcome::settled;
      }
      game = games.erase(game);
    }
    return Outcome::open;
  }

 private:
  /// Tells whether the snake has won.
  static bool record_win(const Job& job, Decision& decision) {
    if (!is_won(job)) return false;
    decision.strong = decision.weak = Verdict::win;
    decision.reason = Reason::few_switches;
    decision.method = kMethod;
    decision.states = job.signature.states;
    decision.seconds_left = job.seconds_left;
    return true;
  }

  /// For a game that a GPU has played. If it is lost, the graph goes down the lists once more.
  static Engine::Then continuation_of(const Problem& problem) {
    return [&decider = problem.decider, graph = problem.graph, goal = problem.goal,
            then = problem.then](const Job& played) {
      Goal again = goal;
      again.seconds = played.seconds_left;
      again.has_lost_first_switch_game = true;
      Decision decision;
      if (record_win(played, decision) || decider.start(graph, again, decision, then))
        then(decision);
    };
  }
};

}  // namespace snakeg
