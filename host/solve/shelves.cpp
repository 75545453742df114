#include "solve/shelves.hpp"

#include <algorithm>

namespace snakeg {
namespace {

/// The labelled edges and, in the bits that no pair needs, whether each vertex has degree 3, 4 or 5
/// at least. A subgraph has no bit more. Among losers these part the sets better than any pair.
EdgeSet edges_and_degrees(const Graph& graph, const Frame& frame) {
  const int order = graph.order();
  const int steps = std::min(3, (128 - pair_count(order)) / order);
  std::uint64_t degrees = 0;
  for (int place = 0; place < order; ++place) {
    const int reached = std::clamp(graph.degree(frame.vertices[place]) - 2, 0, steps);
    degrees = degrees << steps | before(reached);
  }
  return frame.label(graph) | EdgeSet{degrees} << pair_count(order);
}

}  // namespace

Shelves::Entry Shelves::Entry::of(const Graph& graph, const Frame& frame, bool wins) {
  return {frame, graph.order(), wins, wins ? frame.label(graph) : ~edges_and_degrees(graph, frame)};
}

Precedent Shelves::Entry::precedent() const {
  return {frame.unlabel(wins ? bits : all_pairs(order) & ~bits), order, wins};
}

std::optional<Shelves::Entry> Shelves::find(const Graph& graph, std::span<const Frame> frames,
                                            Likely likely) const {
  const int order = graph.order();
  const auto find_winner = [&](std::span<const Frame> some) -> std::optional<Entry> {
    for (const Frame& frame : some) {
      const EdgeSetTree& tree = shelves_[order][frame.handle][frame.span].winners;
      const auto found = tree.find(all_pairs(order) & ~frame.label(graph), now_);
      if (found) return Entry{frame, order, true, *found};
    }
    return std::nullopt;
  };
  if (frames.empty()) return std::nullopt;
  // Most winners are found under one of their first frames.
  const std::size_t early = std::min<std::size_t>(likely == Likely::loser ? 0 : 2, frames.size());
  if (const auto winner = find_winner(frames.first(early))) return winner;
  const Frame& first = frames.front();
  const EdgeSetTree& losers = shelves_[order][first.handle][first.span].losers;
  if (const auto found = losers.find(edges_and_degrees(graph, first), now_)) {
    return Entry{first, order, false, *found};
  }
  return find_winner(frames.subspan(early));
}

void Shelves::add(const Entry& entry) {
  Shelf& shelf = shelves_[entry.order][entry.frame.handle][entry.frame.span];
  EdgeSetTree& tree = entry.wins ? shelf.winners : shelf.losers;
  bytes_ -= tree.bytes();
  winners_ -= shelf.winners.size();
  tree.add(entry.bits, now_++);
  bytes_ += tree.bytes();
  winners_ += shelf.winners.size();
  while (bytes_ > most_bytes_ || winners_ > most_winners_) {
    forget_before(now_ + 1 - (now_ - horizon_) * 2 / 3);
  }
}

void Shelves::forget_before(EdgeSetTree::Time horizon) {
  horizon_ = std::min(horizon, now_);
  bytes_ = winners_ = 0;
  for (auto& by_handle : shelves_) {
    for (auto& by_span : by_handle) {
      for (Shelf& shelf : by_span) {
        shelf.winners.forget_before(horizon);
        shelf.losers.forget_before(horizon);
        bytes_ += shelf.winners.bytes() + shelf.losers.bytes();
        winners_ += shelf.winners.size();
      }
    }
  }
}

}  // namespace snakeg
