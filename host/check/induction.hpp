// The searches behind the short proofs. They go backward from the end of the game, by the literal
// rules, and know no theorem, and no symmetry but the twins that they are given.
#pragma once

#include <functional>
#include <optional>
#include <unordered_set>
#include <utility>

#include "rules.hpp"
#include "twins.hpp"
#include "verifier.hpp"

namespace snakeg::verifier {

using Snakes = std::unordered_set<Body>;

struct Level {
  /// The folded snakes of one length that win wherever the apples come.
  Snakes good;
  /// No snake of that length that has just moved without eating can eat and be good.
  bool is_barren = false;
};

/// The level of a length from 1 to the order.
Level level_of(const Multigraph& graph, int length, const Twins& twins, const Watch& watch);
/// The level below these good snakes. With `may_pass`, a route passes only through snakes that it
/// accepts, so that some good ones may be missed.
Level level_below(const Multigraph& graph, const Snakes& good, const Twins& twins,
                  const Watch& watch, const std::function<bool(const Body&)>& may_pass = {});

/// A member and a vertex, not its head, to which it has no tour. A tour starts from the member
/// without its tail, never enters the vertex, and at last eats an apple there and is a member. The
/// members must be snakes of one length, at least 4.
std::optional<std::pair<Body, int>> missing_tour(const Multigraph& graph, const Snakes& members,
                                                 const Watch& watch);

}  // namespace snakeg::verifier
