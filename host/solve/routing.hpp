// Which search gets a graph that no theorem has decided. The cost of the dense engine can be
// estimated, and that of the two others cannot. So they go first, in turns, with a small share of
// that cost.
#pragma once

#include "solve/context.hpp"
#include "solve/decision.hpp"

namespace snakeg {

/// Such a graph goes straight to the dense engine.
bool is_small(const Graph& graph, int goal = kMaxOrder);

/// By a sparse subgraph or by the endgame engine. Tells whether `decision` now has the verdicts or
/// the time limit; if not, the graph is for the dense engine. Either way the time is taken off.
bool decide_from_the_top(SolverContext& context, const Graph& graph, const Goal& goal,
                         Decision& decision);

/// For a graph that is known to win: some seconds' search for a sparse subgraph that does too.
std::optional<Graph> sparse_winner(SolverContext& context, const Graph& graph,
                                   const Deadline& deadline);

}  // namespace snakeg
