// What a picture brings out in a graph.
#pragma once

#include <optional>
#include <vector>

#include "graph/structure.hpp"
#include "solve/theorems.hpp"

namespace snakeg {

struct Shape {
  /// In order: a Hamilton cycle, or else a longest cycle with a clique outside it. Every winnable
  /// graph from 5 vertices has one. Empty if a short search finds none.
  Vertices cycle;
  /// In increasing order, as are the culprits.
  Vertices clique;
  /// For each vertex, the number of its twin class from 1; 0 if it has no twin.
  std::vector<int> twin_class;
  /// Past 64 vertices: what a theorem says, and for a loss the vertices that show it.
  std::optional<Ruling> ruling;
  Vertices culprits;
};

Shape shape_of(const Graph& graph, const Deadline& deadline);

}  // namespace snakeg
