#include "solve/border.hpp"

#include <mutex>

namespace snakeg {
namespace {

/// The cycle and the handle alone, by places.
EdgeSet edges_of(const Frame& frame, int order) {
  EdgeSet edges = pair_bit(0, frame.handle + frame.span) | pair_bit(frame.handle, order - 1);
  for (int v = 1; v < order; ++v) edges |= pair_bit(v - 1, v);
  return edges;
}

}  // namespace

Border::Match Border::Desk::find(const Graph& graph, Likely likely) {
  const int order = graph.order();
  Match match;
  // A search of the shelves costs more than finding a frame, so all frames are listed first.
  frames_.clear();
  match.handle = find_shortest_frames(graph, [&](const Frame& frame) {
    if (frame.span == 1 || (frame.span == 2 && frame.handle == 1)) {  // Hamiltonian, or a theta.
      match.precedent = {frame.unlabel(edges_of(frame, order)), order, true};
      return true;
    }
    frames_.push_back(frame);
    return false;
  });
  if (match.precedent) return match;
  const bool is_large = border_.is_large_;
  auto found = is_large ? at_hand_.find(graph, frames_, likely) : std::nullopt;
  if (!found) {
    const std::shared_lock lock(border_.mutex_);
    found = border_.shelves_.find(graph, frames_, likely);
    if (found && is_large) at_hand_.add(*found);
  }
  if (found) match.precedent = found->precedent();
  return match;
}

void Border::Desk::add(const Precedent& precedent, EdgeSet first) {
  const int order = precedent.order;
  const Graph graph = graph_of(precedent.edges, order);
  const auto list = [&](const Frame& frame) {
    unshelved_.push_back(Shelves::Entry::of(graph, frame, precedent.wins));
    if (border_.is_large_) at_hand_.add(unshelved_.back());
    return precedent.wins;
  };
  const int handle = find_shortest_frames(graph, list);
  if (!precedent.wins && first != precedent.edges) {
    const int longer = find_shortest_frames(graph_of(first, order), [](auto&) { return true; });
    if (longer > handle) find_frames(graph, longer, list);
  }

  constexpr std::size_t kMostUnshelved = 256;
  std::unique_lock lock(border_.mutex_, std::try_to_lock);
  if (!lock && border_.is_large_ && unshelved_.size() < kMostUnshelved) return;
  if (!lock) lock.lock();
  for (const Shelves::Entry& entry : unshelved_) border_.shelves_.add(entry);
  unshelved_.clear();
  if (border_.shelves_.winners() > 8 * border_.most_winners_ / kShare) border_.is_large_ = true;
}

}  // namespace snakeg
