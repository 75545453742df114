// The search for a sparse spanning subgraph that wins, as a method. It can prove only a win.
#pragma once

#include "endgame/subgraph_search.hpp"
#include "solve/methods/problem.hpp"

namespace snakeg {

struct BySubgraph {
  static constexpr Method kMethod = Method::subgraph;

  static bool suits(const Problem& problem) {
    return problem.graph.is_small() && is_near_the_top(problem.graph, problem.goal.length);
  }
  static Outcome attempt(Problem& problem, std::int64_t steps) {
    problem.decision.tried.subgraphs = true;
    auto& search = problem.subgraph_search;
    if (!search) {
      Engine* const dense =
          is_of_middling_density(problem.graph) ? &problem.decider.engine() : nullptr;
      search = std::make_unique<SubgraphSearch>(problem.graph, problem.goal.length,
                                                problem.scattering(), dense);
    }
    const std::optional<SubgraphWin> win =
        search->run(problem.allowance(), steps * shares_of_steps(problem.graph));
    if (!win) return Outcome::open;
    problem.decision.states = win->states;
    problem.decision.has_slack = win->subgraph != problem.graph;
    if (problem.goal.witness != nullptr) problem.goal.witness->subgraph = win->subgraph;
    return problem.settle(Verdict::win, Reason::subgraph);
  }
};

/// Past 64 vertices the endgame engine seldom finds a win that this misses, so this goes first.
struct BySubgraphFirst : BySubgraph {
  static bool suits(const Problem& problem) {
    return !problem.graph.is_small() && is_near_the_top(problem.graph, problem.goal.length);
  }
};

}  // namespace snakeg
