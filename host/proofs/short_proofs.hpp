// The short proofs, which leave the search to the checker.
#pragma once

#include <optional>
#include <string>

#include "endgame/folding.hpp"
#include "solve/context.hpp"
#include "solve/decision.hpp"

namespace snakeg {

/// As a line of a certificate has them, with a blank before each.
std::string edges_after_word(const std::vector<Edge>& edges);

/// Roughly how long the checker takes for a short proof on this small graph. It is an estimate from
/// the graph alone, and so the same on every machine.
double seconds_to_check(const Graph& graph, Fold fold, const Deadline& deadline);

/// Their lines, for the game of the options; a win is proved on all of `subgraph`. Empty if the
/// endgame engine does not find them in some seconds. They throw Undecided at the deadline.
std::optional<std::string> short_win(SolverContext& context, const Graph& subgraph,
                                     const Deadline& deadline);
std::optional<std::string> short_loss(SolverContext& context, const Graph& graph,
                                      const Decision& decision, const Deadline& deadline);

}  // namespace snakeg
