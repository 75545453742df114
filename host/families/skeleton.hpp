// What is left of a graph when each path of vertices of degree 2 is taken for one edge.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "snakeg/graph.hpp"

namespace snakeg {

/// For each path of a skeleton, the number of its inner vertices.
using PathLengths = std::vector<int>;

struct Skeleton {
  int order = 0;
  /// The ends of each path, in increasing order. There may be loops, and several paths side by
  /// side.
  std::vector<std::pair<int, int>> paths;

  /// The skeleton's own vertices come first. All must fit in a Graph.
  [[nodiscard]] Graph with(const PathLengths& lengths) const;
  /// The lines of a template after its comments, with a parameter for each path.
  [[nodiscard]] std::string template_text(const std::string& name) const;
  friend auto operator<=>(const Skeleton&, const Skeleton&) = default;
};

/// Of a connected graph with a vertex. Isomorphic skeletons are equal. A cycle's is one loop.
std::pair<Skeleton, PathLengths> skeleton_of(const Graph& graph);

}  // namespace snakeg
