// The length of a graph's longest cycle.
#pragma once

#include <cstdint>
#include <optional>

#include "snakeg/graph.hpp"
#include "system/deadline.hpp"

namespace snakeg {

/// 0 for a forest. Empty if the steps run out, or the deadline passes.
std::optional<int> circumference_of(const Graph& graph, std::int64_t steps,
                                    const Deadline& deadline);

}  // namespace snakeg
