#include "snakeg/graph.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/bits.hpp"
#include "snakeg/error.hpp"

namespace snakeg {

Graph::Graph(int order) : order_(order) {
  if (order < 0 || order > kMaxOrder) {
    throw InputError(fmt::format("{} vertices, and the limit is {}", order, kMaxOrder));
  }
}

int Graph::edge_count() const {
  int ends = 0;
  for (int v = 0; v < order_; ++v) ends += degree(v);
  return ends / 2;
}

std::vector<Edge> Graph::edges() const {
  std::vector<Edge> edges;
  edges.reserve(edge_count());
  for (int u = 0; u < order_; ++u) {
    for (const int v : Members(neighbours_[u] & ~before(u))) edges.push_back({u, v});
  }
  return edges;
}

void Graph::remove_edge(int u, int v) {
  check_ends(u, v);
  if (std::erase(double_edges_, Edge{std::min(u, v), std::max(u, v)}) != 0) return;
  neighbours_[u] &= ~bit(v);
  neighbours_[v] &= ~bit(u);
}

void Graph::double_edge(int u, int v) {
  check_ends(u, v);
  if (!adjacent(u, v)) throw InputError(fmt::format("there is no edge {}-{} to double", u, v));
  if (is_double(u, v)) return;
  const auto rank = [](const Edge& edge) { return edge.u * kMaxOrder + edge.v; };
  const Edge edge{std::min(u, v), std::max(u, v)};
  double_edges_.insert(std::ranges::upper_bound(double_edges_, rank(edge), {}, rank), edge);
}

void Graph::refuse_ends(int u, int v) const {
  if (u == v) throw InputError(fmt::format("loop at vertex {}", u));
  throw InputError(fmt::format("edge {}-{} in a graph of {} vertices", u, v, order_));
}

}  // namespace snakeg
