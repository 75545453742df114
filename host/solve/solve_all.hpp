// Solving a list of graphs on all threads of a workshop, for all that its options ask.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solve/solver.hpp"

namespace snakeg {

/// Threads call `done` side by side, and in no order.
void solve_each(Workshop& workshop, std::span<const Graph> graphs, Recall recall,
                const std::function<void(std::size_t place, const Decision&)>& done);

std::vector<Result> solve_all(Workshop& workshop, std::span<const Graph> graphs, Recall recall);

}  // namespace snakeg
