// The search for a supergraph with many twins that shows a loss, as a method. It can prove only a
// loss.
#pragma once

#include "endgame/supergraph_search.hpp"
#include "solve/methods/problem.hpp"

namespace snakeg {

struct BySupergraph {
  static constexpr Method kMethod = Method::supergraph;

  static bool suits(const Problem& problem) {
    return problem.graph.is_small() && problem.asks_for_whole_graph();
  }
  static Outcome attempt(Problem& problem, std::int64_t steps) {
    problem.decision.tried.supergraphs = true;
    if (!is_of_middling_density(problem.graph)) steps /= tuning::kSupergraphStepsDivisorIfSparse;
    auto& search = problem.supergraph_search;
    if (!search) search = std::make_unique<SupergraphSearch>(problem.graph, problem.scattering());
    const std::optional<SupergraphLoss> loss = search->run(problem.allowance(), steps);
    if (!loss) return Outcome::open;
    problem.decision.states = loss->states;
    problem.decision.deciding_length = loss->barren_length;
    if (Witness* const witness = problem.goal.witness) {
      witness->supergraph = loss->supergraph;
      witness->separator = list_of(problem.scattering());
    }
    return problem.settle(Verdict::loss, Reason::supergraph);
  }
};

}  // namespace snakeg
