// What a picture brings out in a graph.
#pragma once

#include <vector>

#include "system/deadline.hpp"

namespace snakeg {

struct Shape {
  /// In order: a Hamilton cycle, or else a longest cycle with a clique outside it. Every winnable
  /// graph from 5 vertices has one. Empty if a short search finds none.
  std::vector<int> cycle;
  VertexSet clique = 0;
  /// For each vertex, the number of its twin class from 1; 0 if it has no twin.
  std::vector<int> twin_class;
};

Shape shape_of(const Graph& graph, const Deadline& deadline);

}  // namespace snakeg
