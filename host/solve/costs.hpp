// What a graph would cost the dense engine, and the budgets that follow from that. The dense
// engine's cost can be estimated in advance, and that of the other methods cannot. So they go
// first, each with a small share of that cost, and a failure adds little to the time.
#pragma once

#include <cstdint>

#include "system/deadline.hpp"
#include "tuning/methods.hpp"

namespace snakeg {

/// Whether the dense engine is so quick on a graph that no other search is worth trying.
bool suits_dense_engine(const Graph& graph, int goal = kVertexLimit);
/// The limit that a graph of more than 64 vertices meets in the dense engine.
Result beyond_dense_engine();
/// Whether a goal is close enough to the order for the methods that start from the longest snakes.
bool is_near_the_top(const Graph& graph, int goal);

/// The steps that each search for a cycle may take, for a theorem. Only those of a large graph grow
/// from round to round.
std::int64_t theorem_steps(const Graph& graph, const Deadline& deadline = {},
                           std::int64_t of_round = tuning::kTheoremSteps[0]);
/// The steps of the endgame engine and the search for a subgraph together.
std::int64_t search_steps(const Graph& graph, int goal, std::uint64_t memory);

}  // namespace snakeg
