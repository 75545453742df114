// The walk through the 2-connected graphs of a class.
#pragma once

#include <string>

#include "census/geng_run.hpp"
#include "graph/graph_class.hpp"

namespace snakeg {

/// False if simple bounds show that the class has no graph of this order.
bool may_have_graphs(int order, const GraphClass& within);

/// What geng is called with. Empty if the bounds leave no graph, which geng would call an error.
/// Throws UsageError if they are so wide that its tables would not fit.
std::string geng_words(int order, const GraphClass& within);

/// The nodes are the graphs on `node_order` vertices, which is at least 1 and less than the order.
void walk_class(int order, const GraphClass& within, int node_order, WalkVisitor& visitor);

}  // namespace snakeg
