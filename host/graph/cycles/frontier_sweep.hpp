// The frontier sweep: dynamic programming over the edges, in an order with a narrow frontier. It is
// the method of Knuth's SIMPATH (The Art of Computer Programming, 7.1.4), for many queries at once.
#pragma once

#include <random>
#include <span>

#include "graph/cycles/cycle_query.hpp"

namespace snakeg {

/// `edges` is all edges, from an EdgeOrder. After a yes, `cycle`, which must be empty, answers one
/// of the queries. With `random`, all such cycles are equally likely.
Found sweep_for_cycle(const Graph& graph, std::span<const Edge> edges,
                      std::span<const CycleQuery> queries, StepBudget& steps,
                      std::minstd_rand* random, TwoFactor& cycle);

}  // namespace snakeg
