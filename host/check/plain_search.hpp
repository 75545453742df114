// Decides a small graph by the literal rules, backward from the end of the game. Its one economy is
// that snakes which differ only in twins count once.
#pragma once

#include "small_graph.hpp"

namespace snakeg::verifier {

/// A set of games.
inline constexpr unsigned kStrong = 1;
inline constexpr unsigned kWeak = 2;

unsigned games_won(const SmallGraph& graph);

}  // namespace snakeg::verifier
