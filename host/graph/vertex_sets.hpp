// Facts about the subgraph that a set of vertices induces in a small graph. They work on whole
// words, for the searches that ask such a question at every step. structure.hpp takes any order.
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

inline bool is_clique(const Graph& graph, VertexSet vertices) {
  VertexSet strangers = 0;
  for (const int v : Members(vertices)) strangers |= vertices & ~graph.neighbours(v) & ~bit(v);
  return strangers == 0;
}

/// For a connected set of at least three vertices.
inline std::optional<int> find_cut_vertex(const Graph& graph, VertexSet within) {
  // Most cut vertices hold a leaf, and that is quick to see.
  for (const int v : Members(within)) {
    if (!several(graph.neighbours(v) & within)) return lowest(graph.neighbours(v) & within);
  }
  // A leaf of a spanning tree cuts nothing, so only the inner vertices of one are tried.
  VertexSet seen = bit(highest(within));
  for (VertexSet todo = seen; seen != within;) {
    const int v = highest(todo);
    const VertexSet found = graph.neighbours(v) & within & ~seen;
    if (found != 0 && !is_connected(graph, within & ~bit(v))) return v;
    seen |= found;
    todo = (todo & ~bit(v)) | found;
  }
  return std::nullopt;
}

/// Whether the component of `root` has an odd cycle, which joins two vertices as far from the root.
inline bool reaches_odd_cycle(const Graph& graph, int root) {
  for (VertexSet seen = 0, layer = bit(root); layer != 0;) {
    VertexSet next = 0;
    for (const int v : Members(layer)) next |= graph.neighbours(v);
    if ((next & layer) != 0) return true;
    seen |= layer;
    layer = next & ~seen;
  }
  return false;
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

/// A maximal independent set, built from the vertices of least degree among those still open.
inline VertexSet greedy_independent_set(const Graph& graph, VertexSet within) {
  VertexSet chosen = 0;
  for (VertexSet open = within; open != 0;) {
    const int v = least_degree_vertex(graph, open);
    chosen |= bit(v);
    open &= ~graph.neighbours(v) & ~bit(v);
  }
  return chosen;
}

}  // namespace snakeg
