// A labelled graph as one set of bits, so that "is a subgraph of" is one operation.
//
// There is one bit for each pair of vertices, in graph6's order. That order does not depend on the
// number of vertices, so the small type of set is just the beginning of the large one.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "graph/wide_set.hpp"

namespace snakeg {

using EdgeSet = __uint128_t;
using LargeEdgeSet = WordSet<8>;

inline constexpr int kMaxEdgeSetOrder = 16;
inline constexpr int kMaxLargeEdgeSetOrder = 32;

constexpr int pair_count(int order) { return order * (order - 1) / 2; }
static_assert(pair_count(kMaxEdgeSetOrder) < kCapacity<EdgeSet>);
static_assert(pair_count(kMaxLargeEdgeSetOrder) < kCapacity<LargeEdgeSet>);

/// Calls `work` with an empty set of the smaller type that holds a graph of this order.
template <class Work>
auto with_edge_set_for(int order, const Work& work) {
  assert(order <= kMaxLargeEdgeSetOrder);
  return order <= kMaxEdgeSetOrder ? work(EdgeSet{0}) : work(LargeEdgeSet{0});
}

constexpr int pair_place(int u, int v) { return u < v ? pair_count(v) + u : pair_count(u) + v; }
constexpr EdgeSet pair_bit(int u, int v) { return EdgeSet{1} << pair_place(u, v); }

inline constexpr auto kPairAt = [] {
  std::array<Edge, pair_count(kMaxLargeEdgeSetOrder)> pairs{};
  for (int v = 1; v < kMaxLargeEdgeSetOrder; ++v) {
    for (int u = 0; u < v; ++u) pairs[pair_place(u, v)] = {u, v};
  }
  return pairs;
}();

/// The bits from 64 times `index` on.
constexpr std::uint64_t word_of(EdgeSet set, int index) { return set >> 64 * index; }
constexpr std::uint64_t word_of(const LargeEdgeSet& set, int index) { return set.words[index]; }

/// Adds these bits, shifted up by `place`. They must stay within the set.
constexpr void add_bits(EdgeSet& set, int place, std::uint64_t bits) {
  set |= EdgeSet{bits} << place;
}
constexpr void add_bits(LargeEdgeSet& set, int place, std::uint64_t bits) {
  const EdgeSet shifted = EdgeSet{bits} << place % 64;
  set.words[place / 64] |= word_of(shifted, 0);
  if (word_of(shifted, 1) != 0) set.words[place / 64 + 1] |= word_of(shifted, 1);
}

/// The same edges in another type of set, which must hold them.
template <class To, class From>
To edge_set_cast(const From& from) {
  To to = 0;
  for (int i = 0; i < std::min(kCapacity<To>, kCapacity<From>) / 64; ++i) {
    add_bits(to, 64 * i, word_of(from, i));
  }
  return to;
}

/// The edges of the complete graph.
template <class Set = EdgeSet>
Set all_pairs(int order) {
  if constexpr (std::is_same_v<Set, EdgeSet>) {
    return (EdgeSet{1} << pair_count(order)) - 1;
  } else {
    return below<Set>(pair_count(order));
  }
}

/// Calls `visit` with the place of each bit.
template <class Set, class Visit>
void each_pair(const Set& edges, const Visit& visit) {
  for (int i = 0; i < kCapacity<Set> / 64; ++i) {
    for (const int place : Members(word_of(edges, i))) visit(64 * i + place);
  }
}

template <class Set = EdgeSet>
Set edge_set(const Graph& graph) {
  assert(pair_count(graph.order()) < kCapacity<Set>);
  Set edges = 0;
  if constexpr (std::is_same_v<Set, EdgeSet>) {
    for (int v = graph.order() - 1; v > 0; --v) {
      edges = edges << v | (graph.neighbours(v) & before(v));
    }
  } else if (graph.order() <= kMaxEdgeSetOrder) {
    edges = edge_set_cast<Set>(edge_set(graph));
  } else {
    for (int v = 1; v < graph.order(); ++v) {
      add_bits(edges, pair_count(v), graph.neighbours(v) & before(v));
    }
  }
  return edges;
}

template <class Set>
Graph graph_of(const Set& edges, int order) {
  Graph graph(order);
  each_pair(edges, [&](int place) { graph.add_edge(kPairAt[place].u, kPairAt[place].v); });
  return graph;
}

}  // namespace snakeg
