// The walk through a class of regular graphs. geng would meet a thousand graphs with unequal
// degrees for each regular one, and this walk only a few.
#pragma once

#include "census/geng_run.hpp"
#include "graph/graph_class.hpp"

namespace snakeg {

/// The least and the largest degree must be equal. The nodes are the graphs in which just the first
/// `node_rows` vertices have been given their edges.
void walk_regular_graphs(int order, const GraphClass& within, int node_rows, WalkVisitor& visitor);

}  // namespace snakeg
