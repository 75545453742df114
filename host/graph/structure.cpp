// Connectivity, odd cycles and independent sets are asked of every graph in a stream of millions,
// so a small graph gets those answers from vertex_sets.hpp. All else walks the lists of neighbours.
#include "graph/structure.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <numeric>

#include "graph/vertex_sets.hpp"

namespace snakeg {
namespace {

/// For a small graph it allocates nothing.
using Scratch = boost::container::small_vector<int, kMaxOrder>;

/// Tarjan's method. A vertex cuts the graph if no edge leads from the subtree of one of its
/// children, in a depth-first search, to a vertex that was entered before it.
std::optional<int> cut_vertex_by_low_points(const Graph& graph) {
  struct Visit {
    int vertex;
    NeighbourRange rest;
    int low;
  };
  std::vector<int> entered(graph.order());
  int time = entered[0] = 1;
  for (std::vector<Visit> path = {{0, graph.adjacent_to(0), 1}};;) {
    if (Visit& top = path.back(); top.rest.first != top.rest.end()) {
      const int next = *top.rest.first++;
      if (entered[next] != 0) {
        top.low = std::min(top.low, entered[next]);
      } else {
        entered[next] = ++time;
        path.push_back({next, graph.adjacent_to(next), time});
      }
      continue;
    }
    const int low = path.back().low;
    path.pop_back();
    // The root cuts the graph if the subtree of its first child does not hold all the rest.
    if (path.size() == 1) return time < graph.order() ? std::optional(0) : std::nullopt;
    if (low >= entered[path.back().vertex]) return path.back().vertex;
    path.back().low = std::min(path.back().low, low);
  }
}

/// Goes from `start` along vertices of degree 2, as if `skipped` were not there, until it is back.
Moves walk_round(const Graph& graph, int start, int skipped) {
  Moves cycle;
  for (int from = skipped, v = start; cycle.empty() || v != start;) {
    cycle += static_cast<char16_t>(v);
    const auto is_onward = [&](int next) { return next != from && next != skipped; };
    const NeighbourRange around = graph.adjacent_to(v);
    from = std::exchange(v, *std::ranges::find_if(around, is_onward));
  }
  return cycle;
}

}  // namespace

Vertices list_of(VertexSet set) {
  Vertices list;
  for (const int v : Members(set)) list.push_back(v);
  return list;
}

VertexSet set_of(const Vertices& list) {
  VertexSet set = 0;
  for (const int v : list) set |= bit(v);
  return set;
}

Permutation inverse_of(const Permutation& images) {
  Permutation inverse(images.size());
  for (int v = 0; v < std::ssize(images); ++v) inverse[images[v]] = v;
  return inverse;
}

Graph image_of(const Graph& graph, const Permutation& images) {
  Graph image(graph.order());
  for (int v = 0; v < graph.order(); ++v) {
    for (const int u : graph.adjacent_to(v)) {
      if (u > v) break;
      image.add_edge(images[u], images[v]);
    }
  }
  for (const auto [u, v] : graph.double_edges()) image.double_edge(images[u], images[v]);
  return image;
}

bool is_subgraph(const Graph& part, const Graph& whole) {
  return part.order() == whole.order() && std::ranges::all_of(part.edges(), [&](Edge edge) {
           return whole.adjacent(edge.u, edge.v);
         });
}

std::vector<int> distances_from(const Graph& graph, std::span<const int> from) {
  std::vector<int> distances(graph.order(), kVertexLimit);
  Scratch queue;
  queue.assign(from.begin(), from.end());
  for (const int v : from) distances[v] = 0;
  for (std::size_t at = 0; at < queue.size(); ++at) {
    for (const int next : graph.adjacent_to(queue[at])) {
      if (distances[next] != kVertexLimit) continue;
      distances[next] = distances[queue[at]] + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

std::vector<Vertices> components_without(const Graph& graph, std::span<const int> removed) {
  std::vector<bool> seen(graph.order());
  for (const int v : removed) seen[v] = true;
  std::vector<Vertices> components;
  for (int root = 0; root < graph.order(); ++root) {
    if (seen[root]) continue;
    seen[root] = true;
    Vertices& queue = components.emplace_back(1, root);
    for (std::size_t at = 0; at < queue.size(); ++at) {
      for (const int next : graph.adjacent_to(queue[at])) {
        if (!seen[next]) queue.push_back(next);
        seen[next] = true;
      }
    }
  }
  return components;
}

bool is_connected(const Graph& graph) {
  return graph.is_small() ? is_connected(graph, graph.vertices())
                          : components_without(graph, {}).size() == 1;
}

std::optional<int> find_cut_vertex(const Graph& graph) {
  if (graph.order() < 3) return std::nullopt;
  return graph.is_small() ? find_cut_vertex(graph, graph.vertices())
                          : cut_vertex_by_low_points(graph);
}

bool is_biconnected(const Graph& graph) {
  return graph.order() >= 3 && is_connected(graph) && !find_cut_vertex(graph);
}

std::optional<Sides> sides_of(const Graph& graph) {
  if (graph.is_small() && graph.order() > 0 && reaches_odd_cycle(graph, 0)) return std::nullopt;
  // 0 for a vertex that has no colour yet, and else 1 or -1.
  Scratch colour(graph.order());
  Scratch queue;
  for (int root = 0; root < graph.order(); ++root) {
    if (colour[root] != 0) continue;
    colour[root] = 1;
    queue.assign(1, root);
    int balance = 0;
    for (std::size_t at = 0; at < queue.size(); ++at) {
      const int own = colour[queue[at]];
      balance += own;
      for (const int next : graph.adjacent_to(queue[at])) {
        if (colour[next] == own) return std::nullopt;
        if (colour[next] == 0) queue.push_back(next);
        colour[next] = -own;
      }
    }
    for (const int v : queue) colour[v] *= balance < 0 ? -1 : 1;
  }
  Sides sides;
  for (const int own : colour) sides.is_in_larger.push_back(own > 0);
  sides.larger = static_cast<int>(std::ranges::count(colour, 1));
  return sides;
}

Vertices greedy_independent_set(const Graph& graph) {
  Vertices chosen;
  if (graph.is_small()) {
    const VertexSet set = greedy_independent_set(graph, graph.vertices());
    chosen.reserve(count(set));
    for (const int v : Members(set)) chosen.push_back(v);
    return chosen;
  }
  Vertices by_degree(graph.order());
  std::iota(by_degree.begin(), by_degree.end(), 0);
  std::ranges::stable_sort(by_degree, {}, [&](int v) { return graph.degree(v); });
  std::vector<bool> is_barred(graph.order());
  for (const int v : by_degree) {
    if (is_barred[v]) continue;
    chosen.push_back(v);
    for (const int next : graph.adjacent_to(v)) is_barred[next] = true;
  }
  return chosen;
}

// A breadth-first search from each root finds the shortest cycle through it, or a shorter one. It
// keeps to the later vertices, since the cycles through an earlier one have been seen.
int girth_of(const Graph& graph, int most, int short_enough) {
  int shortest = most + 1;
  Scratch depth(graph.order(), -1);
  Scratch queue;
  for (int root = 0; root < graph.order() && shortest > short_enough; ++root) {
    queue.assign(1, root);
    depth[root] = 0;
    for (std::size_t at = 0; at < queue.size() && 2 * depth[queue[at]] + 1 < shortest; ++at) {
      const int own = depth[queue[at]];
      for (const int next : graph.adjacent_to(queue[at])) {
        if (depth[next] >= own) shortest = std::min(shortest, own + depth[next] + 1);
        if (next < root || depth[next] >= 0) continue;
        depth[next] = own + 1;
        queue.push_back(next);
      }
    }
    for (const int v : queue) depth[v] = -1;
  }
  return shortest > most ? 0 : shortest;
}

std::optional<Moves> as_cycle(const Graph& graph) {
  if (graph.edge_count() != graph.order() || !is_biconnected(graph)) return std::nullopt;
  return walk_round(graph, 0, -1);
}

std::optional<Theta> as_theta(const Graph& graph) {
  if (graph.edge_count() != graph.order() + 1 || !is_biconnected(graph)) return std::nullopt;
  // Such a graph is three paths between two hinges, and two of them must have one inner vertex.
  Vertices between;
  for (int v = 0; v < graph.order(); ++v) {
    const auto is_hinge = [&](int next) { return graph.degree(next) == 3; };
    if (graph.degree(v) == 2 && std::ranges::all_of(graph.adjacent_to(v), is_hinge)) {
      between.push_back(v);
    }
  }
  if (between.size() < 2) return std::nullopt;
  return Theta{walk_round(graph, between[0], between[1]), between[1]};
}

Graph graph_of_cycle(int order, const Moves& cycle) {
  Graph graph(order);
  for (int from = cycle.back(); const int v : cycle) graph.add_edge(std::exchange(from, v), v);
  return graph;
}

Graph induced_subgraph(const Graph& graph, const Vertices& vertices) {
  Graph part(static_cast<int>(vertices.size()));
  for (int i = 0; i < part.order(); ++i) {
    for (const int next : graph.adjacent_to(vertices[i])) {
      if (next > vertices[i]) break;
      const auto place = std::ranges::lower_bound(vertices, next);
      if (*place == next) part.add_edge(static_cast<int>(place - vertices.begin()), i);
    }
  }
  return part;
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
  for (int v = 0; v < graph.order(); ++v) {
    for (int u = 0; u < v; ++u) {
      if (!graph.adjacent(u, v)) result.add_edge(u, v);
    }
  }
  return result;
}

}  // namespace snakeg
