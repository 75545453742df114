#include "graph/twins.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "system/mixer.hpp"

namespace snakeg {

FoldedGraph fold_twins(const Graph& graph) {
  const VertexSet all = graph.vertices();
  std::array<VertexSet, kMaxOrder> doubles{};
  for (const auto [u, v] : graph.double_edges()) {
    doubles[u] |= bit(v);
    doubles[v] |= bit(u);
  }
  FoldedGraph folded{};
  folded.order = folded.goal = graph.order();
  for (VertexSet rest = all; rest != 0;) {
    const int leader = highest(rest);
    VertexSet twins = 0;
    for (const int v : Members(rest)) {
      const VertexSet difference =
          (graph.neighbours(leader) ^ graph.neighbours(v)) | (doubles[leader] ^ doubles[v]);
      if ((difference & ~bit(leader) & ~bit(v)) == 0) twins |= bit(v);
    }
    folded.leaders |= bit(leader);
    folded.twins[leader] = twins;
    if (several(twins)) folded.plural |= bit(leader);
    rest &= ~twins;
  }
  for (const int leader : Members(folded.leaders)) {
    const auto classes_of = [&](VertexSet vertices) {
      return (vertices & folded.leaders) |
             ((vertices & folded.twins[leader]) != 0 ? bit(leader) : 0);
    };
    folded.neighbours[leader] = classes_of(graph.neighbours(leader));
    folded.doubles[leader] = classes_of(doubles[leader]);
  }
  return folded;
}

FoldedGraph unfolded(const Graph& graph) {
  FoldedGraph folded{graph.order(), graph.order(), graph.vertices()};
  for (const int v : Members(graph.vertices())) {
    folded.neighbours[v] = graph.neighbours(v);
    folded.twins[v] = bit(v);
  }
  for (const auto [u, v] : graph.double_edges()) {
    folded.doubles[u] |= bit(v);
    folded.doubles[v] |= bit(u);
  }
  return folded;
}

// Twins that are not adjacent have the same neighbours, and adjacent twins do once each counts as
// its own neighbour. So the vertices are sorted by a hash of either set, and only those with equal
// hashes are compared.
std::vector<int> lowest_twins(const Graph& graph) {
  std::vector<int> first(graph.order());
  std::vector<std::pair<std::uint64_t, int>> hashes;
  hashes.reserve(2 * first.size());
  for (int v = 0; v < graph.order(); ++v) {
    first[v] = v;
    std::uint64_t hash = 0;
    for (const int next : graph.adjacent_to(v)) hash += mixed_bits(next + 1);
    hashes.emplace_back(hash, v);
    hashes.emplace_back(hash + mixed_bits(v + 1), v);
  }
  std::ranges::sort(hashes);
  const auto are_twins = [&](int u, int v) {
    return graph.degree(u) == graph.degree(v) &&
           std::ranges::all_of(graph.adjacent_to(u), [&](int w) {
             return w == v ||
                    (graph.adjacent(v, w) && graph.is_double(u, w) == graph.is_double(v, w));
           });
  };
  for (std::size_t start = 0, i = 1; i < hashes.size(); ++i) {
    if (hashes[i].first != hashes[start].first) start = i;
    const int v = hashes[i].second;
    for (std::size_t earlier = start; earlier < i && first[v] == v; ++earlier) {
      if (are_twins(hashes[earlier].second, v)) first[v] = first[hashes[earlier].second];
    }
  }
  return first;
}

}  // namespace snakeg
