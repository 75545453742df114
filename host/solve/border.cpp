#include "solve/border.hpp"

#include <mutex>
#include <vector>

namespace snakeg {
namespace {

/// The cycle and the handle alone, by places.
EdgeSet edges_of(const Frame& frame, int order) {
  EdgeSet edges = pair_bit(0, frame.handle + frame.span) | pair_bit(frame.handle, order - 1);
  for (int v = 1; v < order; ++v) edges |= pair_bit(v - 1, v);
  return edges;
}

}  // namespace

Border::Match Border::find(const Graph& graph) const {
  const int order = graph.order();
  const EdgeSet all = all_pairs(order);
  Match match;
  const std::shared_lock lock(mutex_);
  bool is_first = true;
  match.handle = find_shortest_frames(graph, [&](const Frame& frame) {
    if (frame.span == 1 || (frame.span == 2 && frame.handle == 1)) {  // Hamiltonian, or a theta.
      match.precedent = {frame.unlabel(edges_of(frame, order)), order, true};
      return true;
    }
    const Shelf& shelf = shelves_[order][frame.handle][frame.span];
    const EdgeSet edges = frame.label(graph);
    if (const auto winner = shelf.winners.find(all & ~edges)) {
      match.precedent = {frame.unlabel(*winner), order, true};
    } else if (const auto lacking = is_first ? shelf.losers.find(edges) : std::nullopt) {
      match.precedent = {all & ~frame.unlabel(*lacking), order, false};
    }
    is_first = false;
    return match.precedent.has_value();
  });
  return match;
}

void Border::add(const Precedent& precedent, EdgeSet first) {
  const int order = precedent.order;
  const Graph graph = graph_of(precedent.edges, order);
  std::vector<std::pair<Frame, EdgeSet>> labellings;
  const auto list = [&](const Frame& frame) {
    labellings.emplace_back(frame, frame.label(graph));
    return precedent.wins;
  };
  const int handle = find_shortest_frames(graph, list);
  if (!precedent.wins && first != precedent.edges) {
    const int longer = find_shortest_frames(graph_of(first, order), [](auto&) { return true; });
    if (longer > handle) find_frames(graph, longer, list);
  }
  const std::unique_lock lock(mutex_);
  for (const auto& [frame, edges] : labellings) {
    Shelf& shelf = shelves_[order][frame.handle][frame.span];
    EdgeSetTree& tree = precedent.wins ? shelf.winners : shelf.losers;
    bytes_ -= tree.bytes();
    tree.add(precedent.wins ? edges : all_pairs(order) & ~edges);
    bytes_ += tree.bytes();
  }
  if (bytes_ <= most_bytes_) return;
  shelves_ = {};
  bytes_ = 0;
}

}  // namespace snakeg
