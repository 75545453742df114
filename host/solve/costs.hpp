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
/// A guess, for a bound of a million or more.
bool has_more_states_than(const Graph& graph, double states);
/// Whether its states are likely to fit in so many bytes.
bool fits_dense_engine(const Graph& graph, int goal, std::uint64_t memory);
/// The limit that a graph of more than 64 vertices meets in the dense engine.
Result beyond_dense_engine();
/// Whether a goal is close enough to the order for the methods that start from the longest snakes.
bool is_near_the_top(const Graph& graph, int goal);

/// The steps that each search for a cycle may take, for a theorem: those of the round, or fewer if
/// the dense engine would be quicker.
std::int64_t theorem_steps(const Graph& graph, std::int64_t of_round = tuning::kTheoremSteps[0]);
/// Whether a graph is small, and clearly denser than a cubic one.
bool is_of_middling_density(const Graph& graph);
/// How many times its steps the search for a subgraph gets.
std::int64_t shares_of_steps(const Graph& graph);
/// The steps of all the searches that go before the dense engine, together.
std::int64_t search_steps(const Graph& graph, int goal, std::uint64_t memory);

}  // namespace snakeg
