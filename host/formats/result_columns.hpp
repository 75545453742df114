// Results in the columns that the commands share.
#pragma once

#include <string_view>

#include "formats/table.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

/// The columns from `graph6` to `states`, then `score` and `minimal` if the options ask for them.
void add_result(Table& table, const Graph& graph, std::string_view graph6, const Result& result,
                const Options& options);

}  // namespace snakeg
