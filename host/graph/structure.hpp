// Plain facts about the shape of a graph of any order.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/rules.hpp"

namespace snakeg {

/// Some vertices, in a list.
using Vertices = std::vector<int>;

Vertices list_of(VertexSet set);
/// For vertices of a small graph.
VertexSet set_of(const Vertices& list);

/// The image of each vertex.
using Permutation = std::vector<int>;
Permutation inverse_of(const Permutation& images);
/// It keeps the double edges.
Graph image_of(const Graph& graph, const Permutation& images);

/// Whether `whole` has the same order and all edges of `part`, as they are labelled.
bool is_subgraph(const Graph& part, const Graph& whole);
/// For each vertex, the fewest edges to one of `from`; kVertexLimit if there is no way.
std::vector<int> distances_from(const Graph& graph, std::span<const int> from);
inline std::vector<int> distances_from(const Graph& graph, int from) {
  return distances_from(graph, {&from, 1});
}
/// The connected components that are left without the `removed` vertices.
std::vector<Vertices> components_without(const Graph& graph, std::span<const int> removed);
bool is_connected(const Graph& graph);
/// Of a connected graph.
std::optional<int> find_cut_vertex(const Graph& graph);
bool is_biconnected(const Graph& graph);

/// The vertices of a bipartite graph, each in one of its sides.
struct Sides {
  std::vector<bool> is_in_larger;
  int larger = 0;
};
/// Empty unless the graph is bipartite. Of each component, it puts the larger side in the larger.
std::optional<Sides> sides_of(const Graph& graph);
/// A maximal independent set, built from the vertices of least degree.
Vertices greedy_independent_set(const Graph& graph);
/// The length of a shortest cycle, if there is one of at most that length, and else 0. It may
/// stop at any cycle that is short enough.
int girth_of(const Graph& graph, int most = kVertexLimit, int short_enough = 3);

/// The vertices in order, if the graph is one cycle.
std::optional<Moves> as_cycle(const Graph& graph);
/// A Θ(1,1,k): a cycle that misses one vertex, which can stand in for the first vertex on it.
struct Theta {
  Moves cycle;
  int spare = 0;
};
/// Empty unless the graph is one.
std::optional<Theta> as_theta(const Graph& graph);
/// The graph of that order whose edges are those of the cycle.
Graph graph_of_cycle(int order, const Moves& cycle);

/// Its vertex i is `vertices[i]`, which must be in increasing order.
Graph induced_subgraph(const Graph& graph, const Vertices& vertices);
Graph without_edge(Graph graph, Edge edge);
Graph with_edge(Graph graph, Edge edge);
/// Throws InputError if it has too many edges.
Graph complement(const Graph& graph);

}  // namespace snakeg
