// What a graph would cost the dense engine, and the budgets that follow from that. The dense
// engine's cost can be estimated in advance, and that of the other methods cannot. So they go
// first, each with a small share of that cost, and a failure adds little to the time.
#pragma once

#include <cstdint>

#include "system/deadline.hpp"

namespace snakeg {

/// Whether the dense engine is so quick on a graph that no other search is worth trying.
bool suits_dense_engine(const Graph& graph, int goal = kMaxOrder);
/// Whether a goal is close enough to the order for the methods that start from the longest snakes.
bool is_near_the_top(const Graph& graph, int goal);

/// The steps that each search for a cycle may take, for a theorem.
std::int64_t theorem_steps(const Graph& graph, const Deadline& deadline = {});
/// The steps of the endgame engine and the search for a subgraph together.
std::int64_t search_steps(const Graph& graph, int goal, std::uint64_t memory);

}  // namespace snakeg
