// The search for a cycle by CaDiCaL, a SAT solver.
#pragma once

#include <span>

#include "graph/cycles/cycle_query.hpp"

namespace snakeg {

/// After a yes, `cycle` answers one of the queries.
Found solve_for_cycle(const Graph& graph, std::span<const CycleQuery> queries, StepBudget& steps,
                      TwoFactor& cycle);

}  // namespace snakeg
