#include "snakeg/graph.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/bits.hpp"
#include "snakeg/error.hpp"

namespace snakeg {

Graph::Graph(int order) : order_(order) {
  if (order < 0 || order > kVertexLimit) {
    throw InputError(fmt::format("{} vertices, and the limit is {}", order, kVertexLimit));
  }
  if (!is_small()) lists_.resize(order);
}

int Graph::edge_count() const {
  if (!is_small()) return listed_edges_;
  int ends = 0;
  for (int v = 0; v < order_; ++v) ends += degree(v);
  return ends / 2;
}

std::vector<Edge> Graph::edges() const {
  std::vector<Edge> edges;
  edges.reserve(edge_count());
  for (int u = 0; u < order_; ++u) {
    for (const int v :
         is_small() ? NeighbourRange{{neighbours_[u] & ~before(u)}} : adjacent_to(u)) {
      if (u < v) edges.push_back({u, v});
    }
  }
  return edges;
}

bool Graph::is_listed(int u, int v) const { return std::ranges::binary_search(lists_[u], v); }

void Graph::add_to_lists(int u, int v) {
  if (is_listed(u, v)) return;
  if (listed_edges_ == kEdgeLimit) {
    throw InputError(fmt::format("more than {} edges, which is the limit", kEdgeLimit));
  }
  lists_[u].insert(std::ranges::upper_bound(lists_[u], v), v);
  lists_[v].insert(std::ranges::upper_bound(lists_[v], u), u);
  ++listed_edges_;
}

void Graph::remove_edge(int u, int v) {
  check_ends(u, v);
  if (std::erase(double_edges_, Edge{std::min(u, v), std::max(u, v)}) != 0) return;
  if (is_small()) {
    neighbours_[u] &= ~bit(v);
    neighbours_[v] &= ~bit(u);
  } else if (std::erase(lists_[u], v) != 0) {
    std::erase(lists_[v], u);
    --listed_edges_;
  }
}

void Graph::double_edge(int u, int v) {
  check_ends(u, v);
  if (!adjacent(u, v)) throw InputError(fmt::format("there is no edge {}-{} to double", u, v));
  if (is_double(u, v)) return;
  const Edge edge{std::min(u, v), std::max(u, v)};
  double_edges_.insert(std::ranges::upper_bound(double_edges_, edge), edge);
}

void Graph::refuse_ends(int u, int v) const {
  if (u == v) throw InputError(fmt::format("loop at vertex {}", u));
  throw InputError(fmt::format("edge {}-{} in a graph of {} vertices", u, v, order_));
}

void Graph::refuse_sets() const {
  throw UsageError(
      fmt::format("a VertexSet holds {} vertices, and the graph has {}", kMaxOrder, order_));
}

}  // namespace snakeg
