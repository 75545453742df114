// A small labelled graph as one number, so that "is a subgraph of" is one operation.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "game/bits.hpp"
#include "snakeg/graph.hpp"

namespace snakeg {

/// One bit for each pair of vertices, in graph6's order.
using EdgeSet = __uint128_t;

inline constexpr int kEdgeSetBits = 8 * sizeof(EdgeSet);
inline constexpr int kMaxEdgeSetOrder = 16;

constexpr int pair_count(int order) { return order * (order - 1) / 2; }
static_assert(pair_count(kMaxEdgeSetOrder) < kEdgeSetBits);

constexpr EdgeSet all_pairs(int order) { return (EdgeSet{1} << pair_count(order)) - 1; }
constexpr EdgeSet pair_bit(int u, int v) {
  return EdgeSet{1} << (u < v ? pair_count(v) + u : pair_count(u) + v);
}

inline constexpr auto kPairAt = [] {
  std::array<Edge, pair_count(kMaxEdgeSetOrder)> pairs{};
  for (int v = 1; v < kMaxEdgeSetOrder; ++v) {
    for (int u = 0; u < v; ++u) pairs[pair_count(v) + u] = {u, v};
  }
  return pairs;
}();

/// Calls `visit` with the place of each bit.
template <class Visit>
void each_pair(EdgeSet edges, const Visit& visit) {
  for (const int place : Members(static_cast<std::uint64_t>(edges))) visit(place);
  for (const int place : Members(static_cast<std::uint64_t>(edges >> 64))) visit(64 + place);
}

inline EdgeSet edge_set(const Graph& graph) {
  assert(graph.order() <= kMaxEdgeSetOrder);
  EdgeSet edges = 0;
  for (int v = graph.order() - 1; v > 0; --v) {
    edges = edges << v | (graph.neighbours(v) & before(v));
  }
  return edges;
}

inline Graph graph_of(EdgeSet edges, int order) {
  Graph graph(order);
  each_pair(edges, [&](int place) { graph.add_edge(kPairAt[place].u, kPairAt[place].v); });
  return graph;
}

}  // namespace snakeg
