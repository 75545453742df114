// Turns a 2-factor into one cycle by local search. A failure says nothing.
#pragma once

#include "graph/cycles/cycle_query.hpp"

namespace snakeg {

/// Tells whether `factor`, which must keep to the query, has become one cycle. It gives up after
/// `patience` steps in which the number of cycles has not reached a new low.
bool merge_cycles(const Graph& graph, const CycleQuery& query, TwoFactor& factor, StepBudget& steps,
                  std::int64_t patience);

}  // namespace snakeg
