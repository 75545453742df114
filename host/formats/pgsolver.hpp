// The game on a graph as a parity game in PGSolver's format, straight from the literal rules, so
// that a solver that is not ours can check a verdict. Player 0 is the snake, and the graph is
// winnable exactly when player 0 wins node 0.
#pragma once

#include <functional>
#include <string_view>

#include "game/rules.hpp"
#include "system/deadline.hpp"

namespace snakeg {

/// Gives the text to `write` in pieces. Throws InputError, before it writes, if the graph has more
/// than two million snakes. Throws Undecided at the deadline, or if they would pass `memory`.
void write_pgsolver(const Rules& rules, std::uint64_t memory, const Deadline& deadline,
                    const std::function<void(std::string_view)>& write);

}  // namespace snakeg
