// Plain facts about a graph's shape.
#pragma once

#include <algorithm>
#include <optional>

#include "game/bits.hpp"
#include "snakeg/graph.hpp"

namespace snakeg {

/// The vertices of `within` that `from` reaches without leaving `within`.
template <class Neighbours>
VertexSet reach_by(const Neighbours& neighbours, VertexSet from, VertexSet within) {
  VertexSet seen = from & within;
  for (VertexSet todo = seen; todo != 0 && seen != within;) {
    const VertexSet found = neighbours(lowest(todo)) & within & ~seen;
    seen |= found;
    todo = (todo & (todo - 1)) | found;
  }
  return seen;
}

inline VertexSet reach(const Graph& graph, VertexSet from, VertexSet within) {
  return reach_by([&](int v) { return graph.neighbours(v); }, from, within);
}

inline bool is_connected(const Graph& graph, VertexSet within) {
  return reach(graph, within & (0 - within), within) == within;
}

/// True if a cycle of at most `length` vertices passes through `root`, and false if the graph has
/// no such cycle at all.
template <class Neighbours>
bool has_cycle_near(const Neighbours& neighbours, int root, int length) {
  VertexSet seen = bit(root);
  VertexSet layer = seen;
  for (int depth = 0; 2 * depth + 1 <= length; ++depth) {
    VertexSet next = 0;
    for (const int v : Members(layer)) {
      if ((neighbours(v) & layer) != 0) return true;
      const VertexSet onward = neighbours(v) & ~seen;
      if ((onward & next) != 0 && 2 * depth + 2 <= length) return true;
      next |= onward;
    }
    seen |= next;
    layer = next;
  }
  return false;
}

/// Whether v can be swapped with one of `others` so that nothing within the set changes.
inline bool has_twin_among(const Graph& graph, VertexSet within, VertexSet others, int v) {
  bool found = false;
  for (const int u : Members(others)) {
    found |= ((graph.neighbours(u) ^ graph.neighbours(v)) & within & ~bit(u) & ~bit(v)) == 0;
  }
  return found;
}

/// The lowest vertex of `within`, which is not empty, with the fewest neighbours in it.
inline int least_degree_vertex(const Graph& graph, VertexSet within) {
  // The degree and the vertex are packed into one number, so that the loop needs no branch.
  int best = kMaxOrder * kMaxOrder;
  for (const int v : Members(within)) {
    best = std::min(best, count(graph.neighbours(v) & within) * kMaxOrder + v);
  }
  return best % kMaxOrder;
}

/// Whether `whole` has the same order and all edges of `part`, as they are labelled.
bool is_subgraph(const Graph& part, const Graph& whole);
/// For each vertex, the fewest edges to one of `from`; kMaxOrder if there is no way.
std::vector<int> distances_from(const Graph& graph, VertexSet from);
bool is_clique(const Graph& graph, VertexSet vertices);
/// Of a connected graph.
std::optional<int> find_cut_vertex(const Graph& graph);
bool is_biconnected(const Graph& graph);
/// The larger side of a connected graph, if it is bipartite.
std::optional<VertexSet> larger_side(const Graph& graph);
bool has_cycle_up_to(const Graph& graph, int length);
/// The vertices in order, if the graph is one cycle.
std::optional<std::vector<int>> as_cycle(const Graph& graph);
/// A maximal independent set, built from the vertices of least degree.
VertexSet greedy_independent_set(const Graph& graph, VertexSet within = ~VertexSet{0});

Graph without_edge(Graph graph, Edge edge);
Graph with_edge(Graph graph, Edge edge);
Graph complement(const Graph& graph);

}  // namespace snakeg
