// Whether one graph is, after relabelling, a spanning subgraph of another.
#pragma once

#include <optional>

#include "system/deadline.hpp"

namespace snakeg {

/// Empty if the search takes more than 20 million steps, or passes the deadline. Past 64
/// vertices it tries only the degrees and the labelling that is given.
std::optional<bool> spans(const Graph& pattern, const Graph& graph, const Deadline& deadline = {});

}  // namespace snakeg
