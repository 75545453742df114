// From a winner to a minimal winner within it, and from a loser to a maximal loser around it.
#pragma once

#include <functional>
#include <vector>

#include "solve/decider.hpp"

namespace snakeg {

/// Visits all graphs with the verdict that the starts lead to, by deleting edges of winners or
/// adding edges to losers. It visits one from each isomorphism class, with the position of a start
/// that leads there, and says whether no further change keeps the verdict. Throws Undecided.
using ReachedVisitor = std::function<void(const Graph& graph, std::size_t start, bool is_extreme)>;
void for_each_reached(Decider& decider, Verdict kept, const std::vector<Graph>& starts,
                      const Deadline& deadline, const ReachedVisitor& visit);

/// Gives one extreme graph that `graph` leads to, or all up to isomorphism, in its own labels.
/// Throws InputError if it lacks the verdict. After Undecided, `graph` is as far as the walk got.
void find_extremes(Decider& decider, Graph& graph, Verdict kept, bool all,
                   const std::function<void(const Graph&)>& found);

/// A winnable spanning subgraph, as sparse as is cheap to find: a minimal one, unless that takes a
/// long search or a limit is met.
Graph winning_subgraph(Decider& decider, const Graph& graph, const Deadline& deadline);
/// The same for a caller that has decided the graph already, which can be most of the work.
Graph winning_subgraph(Decider& decider, Graph graph, const Decision& decision,
                       const Witness& witness, const Deadline& deadline);

}  // namespace snakeg
