#include "precedents/precedent_index.hpp"

#include <cassert>
#include <mutex>

#include "tuning/precedents.hpp"

namespace snakeg {
namespace {

/// A frame wins by itself if it has a Hamilton cycle, or is a Θ(1,1,k).
bool is_winning(const FrameShape& shape) {
  return shape.span == 1 || (shape.span == 2 && shape.ear == 1);
}

/// The edges of the cycle and the ear alone, in the frame's labels.
EdgeSet edges_of(const FrameShape& shape, int order) {
  EdgeSet edges = pair_bit(0, shape.ear + shape.span) | pair_bit(shape.ear, order - 1);
  for (int v = 1; v < order; ++v) edges |= pair_bit(v - 1, v);
  return edges;
}

}  // namespace

void PrecedentIndex::add(std::span<const IndexEntry> entries) {
  const std::unique_lock lock(mutex_);
  add_under_lock(entries);
}

void PrecedentIndex::add_under_lock(std::span<const IndexEntry> entries) {
  for (const IndexEntry& entry : entries) index_.add(entry);
  if (index_.winners() > limits_.winners / tuning::kLargeIndexDivisor) is_large_ = true;
}

std::vector<IndexEntry> PrecedentIndex::entries() const {
  const std::shared_lock lock(mutex_);
  return index_.entries();
}

PrecedentIndex::ThreadCache::ThreadCache(PrecedentIndex& shared)
    : shared_(shared),
      cache_({shared.limits_.bytes / tuning::kThreadCacheDivisor,
              shared.limits_.winners / tuning::kThreadCacheDivisor}) {}

PrecedentIndex::Match PrecedentIndex::ThreadCache::find(const Graph& graph, Expected expected) {
  const int order = graph.order();
  Match match;
  // A search of the index costs more than finding a frame, so all frames are listed first, in case
  // one of them wins by itself.
  frames_.clear();
  match.ear = find_shortest_frames(graph, [&](const Frame& frame) {
    if (is_winning(frame.shape)) {
      match.precedent = {frame.unlabel(edges_of(frame.shape, order)), order, true};
      return true;
    }
    frames_.push_back(frame);
    return false;
  });
  if (match.precedent) return match;

  const bool is_large = shared_.is_large();
  auto found = is_large ? cache_.find(graph, frames_, expected) : std::nullopt;
  if (!found) {
    const std::shared_lock lock(shared_.mutex_);
    found = shared_.index_.find(graph, frames_, expected);
    if (found && is_large) cache_.add(found->entry);
  }
  if (!found) return match;
  match.precedent = {found->frame->unlabel(found->entry.precedent().edges), order,
                     found->entry.wins};
  assert(match.precedent->settles(edge_set(graph)));
  return match;
}

void PrecedentIndex::ThreadCache::add(const Precedent& precedent, EdgeSet origin) {
  assert(precedent.settles(origin));
  const int order = precedent.order;
  const Graph graph = graph_of(precedent.edges, order);
  const auto store = [&](const Frame& frame) {
    pending_.push_back(IndexEntry::of(graph, frame, precedent.wins));
    if (shared_.is_large()) cache_.add(pending_.back());
    return precedent.wins;  // One frame is enough for a winner.
  };
  const int ear = find_shortest_frames(graph, store);
  if (!precedent.wins && origin != precedent.edges) {
    const int longer = find_shortest_frames(graph_of(origin, order), [](auto&) { return true; });
    if (longer > ear) find_frames(graph, longer, store);
  }
  flush_if_due();
}

void PrecedentIndex::ThreadCache::flush_if_due() {
  std::unique_lock lock(shared_.mutex_, std::try_to_lock);
  if (!lock && shared_.is_large() && pending_.size() < tuning::kMostPendingEntries) return;
  if (!lock) lock.lock();
  shared_.add_under_lock(pending_);
  pending_.clear();
}

}  // namespace snakeg
