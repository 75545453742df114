// Results in the columns that the commands share.
#pragma once

#include <string_view>

#include "formats/table.hpp"
#include "graph/invariants.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

/// The columns from `graph6` to `states`, then `score` and `minimal` if the options ask for them.
void add_result(Table& table, const Graph& graph, std::string_view graph6, const Result& result,
                const Options& options);
/// With the option `score`. These go last in a row, since the release did not have them.
void add_score_bounds(Table& table, const Result& result, const Options& options);
void add_invariants(Table& table, const Invariants& invariants);

}  // namespace snakeg
