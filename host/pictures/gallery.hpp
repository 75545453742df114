// Filling a report: from finished censuses, from tables of results, or by solving graphs.
#pragma once

#include <filesystem>
#include <vector>

#include "formats/graph_stream.hpp"
#include "pictures/report.hpp"

namespace snakeg {

/// The counts, and the listed graphs of each order, or a sample if the gallery has no room for all.
void add_censuses(const std::vector<std::filesystem::path>& folders, Report& report);

/// Solves the graphs, except that a large one keeps what its row of a table says.
/// Throws InputError for a row whose verdict proves wrong.
void add_graphs(const std::vector<NamedGraph>& graphs, SolverContext& context, Report& report);

/// Whether all the graphs come from tables of the weak game.
bool are_of_weak_game(const std::vector<NamedGraph>& graphs);

}  // namespace snakeg
