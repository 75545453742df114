#include "graph/twins.hpp"

#include <array>

namespace snakeg {

Board fold_twins(const Graph& graph) {
  std::array<VertexSet, kMaxOrder> doubles{};
  for (const auto [u, v] : graph.double_edges()) {
    doubles[u] |= bit(v);
    doubles[v] |= bit(u);
  }
  Board board{};
  board.order = board.goal = graph.order();
  for (VertexSet rest = graph.vertices(); rest != 0;) {
    const int leader = highest(rest);
    VertexSet twins = 0;
    for (const int v : Members(rest)) {
      const VertexSet difference =
          (graph.neighbours(leader) ^ graph.neighbours(v)) | (doubles[leader] ^ doubles[v]);
      if ((difference & ~bit(leader) & ~bit(v)) == 0) twins |= bit(v);
    }
    board.leaders |= bit(leader);
    board.twins[leader] = twins;
    rest &= ~twins;
  }
  for (const int leader : Members(board.leaders)) {
    const auto classes_of = [&](VertexSet vertices) {
      return (vertices & board.leaders) | ((vertices & board.twins[leader]) != 0 ? bit(leader) : 0);
    };
    board.neighbours[leader] = classes_of(graph.neighbours(leader));
    board.doubles[leader] = classes_of(doubles[leader]);
  }
  return board;
}

Board unfolded(const Graph& graph) {
  Board board{graph.order(), graph.order(), graph.vertices()};
  for (const int v : Members(graph.vertices())) {
    board.neighbours[v] = graph.neighbours(v);
    board.twins[v] = bit(v);
  }
  for (const auto [u, v] : graph.double_edges()) {
    board.doubles[u] |= bit(v);
    board.doubles[v] |= bit(u);
  }
  return board;
}

TwinSets twin_sets(const Graph& graph) {
  const Board board = fold_twins(graph);
  TwinSets sets{};
  for (const int leader : Members(board.leaders)) {
    for (const int v : Members(board.twins[leader])) sets[v] = board.twins[leader];
  }
  return sets;
}

}  // namespace snakeg
