#include "graph/twins.hpp"

#include <array>

namespace snakeg {

FoldedGraph fold_twins(const Graph& graph) {
  std::array<VertexSet, kMaxOrder> doubles{};
  for (const auto [u, v] : graph.double_edges()) {
    doubles[u] |= bit(v);
    doubles[v] |= bit(u);
  }
  FoldedGraph folded{};
  folded.order = folded.goal = graph.order();
  for (VertexSet rest = graph.vertices(); rest != 0;) {
    const int leader = highest(rest);
    VertexSet twins = 0;
    for (const int v : Members(rest)) {
      const VertexSet difference =
          (graph.neighbours(leader) ^ graph.neighbours(v)) | (doubles[leader] ^ doubles[v]);
      if ((difference & ~bit(leader) & ~bit(v)) == 0) twins |= bit(v);
    }
    folded.leaders |= bit(leader);
    folded.twins[leader] = twins;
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

TwinSets twin_sets(const Graph& graph) {
  const FoldedGraph folded = fold_twins(graph);
  TwinSets sets{};
  for (const int leader : Members(folded.leaders)) {
    for (const int v : Members(folded.twins[leader])) sets[v] = folded.twins[leader];
  }
  return sets;
}

}  // namespace snakeg
