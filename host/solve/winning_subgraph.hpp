// The part of a winnable graph that the snake needs.
#pragma once

#include "solve/decider.hpp"

namespace snakeg {

/// A winnable spanning subgraph, as sparse as is cheap to find: a minimal one, unless the graph is
/// large or a limit is met.
Graph winning_subgraph(Decider& decider, Graph graph, const Deadline& deadline);

/// The vertices in order, if the graph is one cycle.
std::optional<std::vector<int>> as_cycle(const Graph& graph);

}  // namespace snakeg
