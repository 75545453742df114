// Whether one graph is, after relabelling, a spanning subgraph of another.
#pragma once

#include <optional>

#include "system/deadline.hpp"

namespace snakeg {

/// Empty if the search takes more than 20 million steps, or passes the deadline.
std::optional<bool> spans(const Graph& pattern, const Graph& graph, const Deadline& deadline = {});

}  // namespace snakeg
