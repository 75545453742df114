#include "graph/structure.hpp"

#include <algorithm>
#include <utility>

namespace snakeg {

bool is_subgraph(const Graph& part, const Graph& whole) {
  VertexSet extra = 0;
  for (int v = 0; v < part.order(); ++v) extra |= part.neighbours(v) & ~whole.neighbours(v);
  return extra == 0 && part.order() == whole.order();
}

std::vector<int> distances_from(const Graph& graph, VertexSet from) {
  std::vector<int> distances(graph.order(), kMaxOrder);
  VertexSet seen = 0;
  for (int far = 0; from != 0; ++far) {
    seen |= from;
    VertexSet next = 0;
    for (const int v : Members(from)) {
      distances[v] = far;
      next |= graph.neighbours(v);
    }
    from = next & ~seen;
  }
  return distances;
}

bool is_clique(const Graph& graph, VertexSet vertices) {
  VertexSet missing = 0;
  for (const int v : Members(vertices)) missing |= vertices & ~graph.neighbours(v) & ~bit(v);
  return missing == 0;
}

std::optional<int> find_cut_vertex(const Graph& graph) {
  if (graph.order() < 3) return std::nullopt;
  // Most cut vertices hold a leaf, and that is quick to see.
  for (const int v : Members(graph.vertices())) {
    if (!several(graph.neighbours(v))) return lowest(graph.neighbours(v));
  }
  // A leaf of a spanning tree cuts nothing, so only the inner vertices of one are tried.
  VertexSet seen = bit(graph.order() - 1);
  for (VertexSet todo = seen; seen != graph.vertices();) {
    const int v = highest(todo);
    const VertexSet found = graph.neighbours(v) & ~seen;
    if (found != 0 && !is_connected(graph, graph.vertices() & ~bit(v))) return v;
    seen |= found;
    todo = (todo & ~bit(v)) | found;
  }
  return std::nullopt;
}

bool is_biconnected(const Graph& graph) {
  return graph.order() >= 3 && is_connected(graph, graph.vertices()) && !find_cut_vertex(graph);
}

std::optional<VertexSet> larger_side(const Graph& graph) {
  VertexSet side = 1;
  VertexSet other = 0;
  for (VertexSet layer = 1; layer != 0; std::swap(side, other)) {
    VertexSet next = 0;
    for (const int v : Members(layer)) next |= graph.neighbours(v);
    if ((next & side) != 0) return std::nullopt;
    layer = next & ~other;
    other |= layer;
  }
  return count(side) >= count(other) ? side : other;
}

bool has_cycle_up_to(const Graph& graph, int length) {
  for (const int root : Members(graph.vertices())) {
    if (has_cycle_near([&](int v) { return graph.neighbours(v); }, root, length)) return true;
  }
  return false;
}

VertexSet greedy_independent_set(const Graph& graph, VertexSet within) {
  VertexSet chosen = 0;
  for (VertexSet open = graph.vertices() & within; open != 0;) {
    const int v = least_degree_vertex(graph, open);
    chosen |= bit(v);
    open &= ~graph.neighbours(v) & ~bit(v);
  }
  return chosen;
}

Graph without_edge(Graph graph, Edge edge) {
  graph.remove_edge(edge.u, edge.v);
  return graph;
}

Graph with_edge(Graph graph, Edge edge) {
  graph.add_edge(edge.u, edge.v);
  return graph;
}

Graph complement(const Graph& graph) {
  Graph result(graph.order());
  for (const int u : Members(graph.vertices())) {
    for (const int v : Members(~graph.neighbours(u) & before(u))) result.add_edge(u, v);
  }
  return result;
}

std::optional<std::vector<int>> as_cycle(const Graph& graph) {
  if (graph.order() < 3 || graph.edge_count() != graph.order() || !is_biconnected(graph)) {
    return std::nullopt;
  }
  std::vector<int> cycle = {0};
  for (VertexSet rest = graph.vertices() & ~bit(0); rest != 0; rest &= ~bit(cycle.back())) {
    cycle.push_back(lowest(graph.neighbours(cycle.back()) & rest));
  }
  return cycle;
}

}  // namespace snakeg
