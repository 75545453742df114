#include "graph/graph_class.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/bits.hpp"
#include "graph/structure.hpp"

namespace snakeg {

std::optional<GraphClass> GraphClass::bounded_by(std::optional<int> least, std::optional<int> most,
                                                 std::optional<int> least_girth,
                                                 bool only_bipartite,
                                                 std::optional<int> most_edges) {
  if (!least && !most && !least_girth && !only_bipartite && !most_edges) return std::nullopt;
  const GraphClass all;
  return GraphClass{std::max(least.value_or(0), all.min_degree),
                    std::min(most.value_or(kMaxOrder), all.max_degree),
                    std::max(least_girth.value_or(0), all.girth), only_bipartite,
                    std::min(most_edges.value_or(all.max_edges), all.max_edges)};
}

void GraphClass::widen_to(const Graph& graph) {
  for (const int v : Members(graph.vertices())) {
    min_degree = std::min(min_degree, graph.degree(v));
    max_degree = std::max(max_degree, graph.degree(v));
  }
  if (const int own = girth > 3 ? girth_of(graph, girth) : 0; own != 0)
    girth = std::min(girth, own);
  bipartite = bipartite && sides_of(graph);
}

bool GraphClass::admits(const Graph& graph, Edge edge) const {
  if (std::max(graph.degree(edge.u), graph.degree(edge.v)) >= max_degree) return false;
  if (girth <= 3 && !bipartite) return true;
  int distance = 0;
  for (VertexSet near = bit(edge.u); !has(near, edge.v) && distance < graph.order(); ++distance) {
    for (const int v : Members(near)) near |= graph.neighbours(v);
  }
  return distance + 1 >= girth && (!bipartite || distance % 2 == 1);
}

std::string GraphClass::options() const {
  const GraphClass all;
  std::string words;
  if (min_degree != all.min_degree || *this == all) {
    words += fmt::format(" --min-degree {}", min_degree);
  }
  if (max_degree != all.max_degree) words += fmt::format(" --max-degree {}", max_degree);
  if (girth != all.girth) words += fmt::format(" --girth {}", girth);
  if (bipartite) words += " --bipartite";
  if (max_edges != all.max_edges) words += fmt::format(" --max-edges {}", max_edges);
  return words.substr(1);
}

}  // namespace snakeg
