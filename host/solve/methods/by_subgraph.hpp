// The search for a sparse spanning subgraph that wins, as a method. It can prove only a win.
#pragma once

#include "endgame/subgraph_search.hpp"
#include "solve/methods/problem.hpp"

namespace snakeg {

struct BySubgraph {
  static constexpr Method kMethod = Method::subgraph;

  static bool suits(const Problem& problem) {
    return is_near_the_top(problem.graph, problem.goal.length);
  }
  static Outcome attempt(Problem& problem, std::int64_t steps) {
    // Each round goes on with the random choices where the one before stopped.
    auto& search = problem.state<SubgraphSearch>(problem.graph, problem.goal.length);
    const std::optional<SubgraphWin> win = search.run(problem.allowance(), steps);
    if (!win) return Outcome::open;
    problem.decision.states = win->states;
    problem.decision.has_slack = win->subgraph != problem.graph;
    if (problem.goal.subgraph != nullptr) *problem.goal.subgraph = win->subgraph;
    return problem.settle(Verdict::win, Reason::subgraph);
  }
};

}  // namespace snakeg
