// Where the vertices go: the clearest of several layouts by Graphviz.
#pragma once

#include <vector>

#include "graph/names.hpp"
#include "pictures/neato.hpp"
#include "pictures/shape.hpp"

namespace snakeg {

struct Drawing {
  Graph graph;
  Shape shape;
  /// Within the unit square.
  std::vector<Point> points;
  /// The side of a square, if the graph is drawn as a board; else 0.
  double square = 0;
};

/// A board stands upright. Past the deadline it keeps the best so far. A cycle that is given takes
/// the place of the shape's own, and has no clique beside it.
Drawing lay_out(const Graph& graph, const Names& names, const Deadline& deadline,
                std::u8string_view cycle = {});

}  // namespace snakeg
