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
LargeEdgeSet edges_of(const FrameShape& shape, int order) {
  LargeEdgeSet edges = 0;
  add_bits(edges, pair_place(0, shape.ear + shape.span), 1);
  add_bits(edges, pair_place(shape.ear, order - 1), 1);
  for (int v = 1; v < order; ++v) add_bits(edges, pair_place(v - 1, v), 1);
  return edges;
}

}  // namespace

void PrecedentIndex::note_size() {
  if (index_.fullness() > tuning::kLargeIndexShare) is_large_ = true;
}

void PrecedentIndex::list_new_entries(bool lists) {
  const std::unique_lock lock(mutex_);
  lists_new_entries_ = lists;
}

std::vector<IndexEntry> PrecedentIndex::take_new_entries() {
  const std::unique_lock lock(mutex_);
  return std::exchange(new_entries_, {});
}

double PrecedentIndex::fullness() const {
  const std::shared_lock lock(mutex_);
  return index_.fullness();
}

PrecedentIndex::ThreadCache::ThreadCache(PrecedentIndex& shared)
    : shared_(shared), cache_(shared.most_bytes() / tuning::kThreadCacheDivisor) {}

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
    if (!found) {
      const auto loser = shared_.index_.find_weak_only(graph, frames_, false);
      const auto winner = loser ? shared_.index_.find_weak_only(graph, frames_, true) : loser;
      if (loser && winner) match.between = {winner->precedent(), loser->precedent()};
      return match;
    }
  }
  match.precedent = found->precedent();
  assert(match.precedent->settles(edge_set<LargeEdgeSet>(graph)));
  return match;
}

bool PrecedentIndex::ThreadCache::lacks_weak_only(const Graph& graph, bool wins) {
  frames_.clear();
  find_shortest_frames(graph, [&](const Frame& frame) {
    frames_.push_back(frame);
    return false;
  });
  const std::shared_lock lock(shared_.mutex_);
  // A graph without frames could never be matched, so nothing is to be learned from it.
  return !frames_.empty() && !shared_.index_.find_weak_only(graph, frames_, wins);
}

void PrecedentIndex::ThreadCache::add(const Precedent& precedent, const LargeEdgeSet& origin) {
  assert(precedent.settles(origin));
  const int order = precedent.order;
  const Graph graph = graph_of(precedent.edges, order);
  const auto store_under = [&](const Frame& frame) {
    pending_.push_back(IndexEntry::of(graph, frame, precedent));
    if (shared_.is_large() && !precedent.is_weak_only) cache_.add(pending_.back());
  };
  const auto store = [&](const Frame& frame) {
    store_under(frame);
    if (precedent.wins) store_under(frame.mirror_image(order));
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
  flush_under_lock();
}

void PrecedentIndex::ThreadCache::flush() {
  if (pending_.empty()) return;
  const std::unique_lock lock(shared_.mutex_);
  flush_under_lock();
}

void PrecedentIndex::ThreadCache::flush_under_lock() {
  for (const IndexEntry& entry : pending_) {
    shared_.index_.add(entry);
    if (shared_.lists_new_entries_) shared_.new_entries_.push_back(entry);
  }
  shared_.note_size();
  pending_.clear();
}

}  // namespace snakeg
