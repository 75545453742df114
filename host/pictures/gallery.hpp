// Filling a report: from finished censuses, from tables of results, or by solving graphs.
#pragma once

#include <filesystem>
#include <vector>

#include "formats/graph_stream.hpp"
#include "pictures/report.hpp"

namespace snakeg {

/// The counts, and the listed graphs of each order, or a sample if the gallery has no room for all.
void add_censuses(const std::vector<std::filesystem::path>& folders, Report& report);

/// Keeps what a graph's table says of it, where `minimal` refers to the game in the options. All
/// else is solved, except that a large graph from a table is never solved again.
void add_graphs(const std::vector<NamedGraph>& graphs, SolverContext& context, Report& report);

}  // namespace snakeg
