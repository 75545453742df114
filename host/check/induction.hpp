// The searches behind the short proofs. They go backward from the end of the game, by the literal
// rules, and know no symmetry and no theorem.
#pragma once

#include <optional>
#include <unordered_set>
#include <utility>

#include "rules.hpp"
#include "verifier.hpp"

namespace snakeg::verifier {

using Snakes = std::unordered_set<Body>;

/// All snakes of a length, from 1 to the order, that win wherever the apples come.
Snakes good_snakes(const Multigraph& graph, int length, const Watch& watch);

/// A member and a vertex, not its head, to which it has no tour. A tour starts from the member
/// without its tail, never enters the vertex, and at last eats an apple there and is a member. The
/// members must be snakes of one length, at least 4.
std::optional<std::pair<Body, int>> missing_tour(const Multigraph& graph, const Snakes& members,
                                                 const Watch& watch);

}  // namespace snakeg::verifier
