// Where the vertices go: the clearest of several layouts by Graphviz.
#pragma once

#include <vector>

#include "pictures/neato.hpp"
#include "pictures/shape.hpp"

namespace snakeg {

struct Drawing {
  Graph graph;
  Shape shape;
  /// Within the unit square.
  std::vector<Point> points;
};

/// Past the deadline it keeps the best so far.
Drawing lay_out(const Graph& graph, const Deadline& deadline);

}  // namespace snakeg
