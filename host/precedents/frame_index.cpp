#include "precedents/frame_index.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "tuning/precedents.hpp"

namespace snakeg {
namespace {

/// The edges in the frame's labels and, in the bits that no pair needs, whether each vertex has
/// degree at least 3, 4 or 5. A subgraph sets no bit that the whole graph does not, and these bits
/// split a tree of losers better than any pair does.
EdgeSet edges_and_degrees(const Graph& graph, const Frame& frame) {
  constexpr int kMostBitsPerVertex = 3;
  static_assert(kMostBitsPerVertex * kMaxEdgeSetOrder <= 64);
  const int order = graph.order();
  const int bits = std::min(kMostBitsPerVertex, (kEdgeSetBits - pair_count(order)) / order);
  std::uint64_t degrees = 0;
  for (int label = 0; label < order; ++label) {
    const int reached = std::clamp(graph.degree(frame.vertices[label]) - 2, 0, bits);
    degrees = degrees << bits | before(reached);
  }
  return frame.label(graph) | EdgeSet{degrees} << pair_count(order);
}

}  // namespace

IndexEntry IndexEntry::of(const Graph& graph, const Frame& frame, bool wins) {
  return {wins ? frame.label(graph) : ~edges_and_degrees(graph, frame), frame.shape, graph.order(),
          wins};
}

int FrameIndex::position(int order, const FrameShape& shape) {
  assert(order <= kMaxEdgeSetOrder && shape.ear >= 1 && shape.ear <= kLongestEar);
  assert(shape.span >= 1 && 2 * shape.span <= order - shape.ear);
  return (order * kEars + shape.ear) * kSpans + shape.span;
}

std::optional<FrameIndex::Match> FrameIndex::find(const Graph& graph, std::span<const Frame> frames,
                                                  Expected expected) const {
  if (frames.empty()) return std::nullopt;
  const int order = graph.order();
  const auto find_winner = [&](std::span<const Frame> some) -> std::optional<Match> {
    for (const Frame& frame : some) {
      const EdgeSetTree& winners = trees_[position(order, frame.shape)].winners;
      const auto key = winners.find(all_pairs(order) & ~frame.label(graph), now_);
      if (key) return Match{{*key, frame.shape, order, true}, &frame};
    }
    return std::nullopt;
  };
  const std::size_t early =
      expected == Expected::loss ? 0 : std::min(tuning::kFramesBeforeLosers, frames.size());
  if (const auto winner = find_winner(frames.first(early))) return winner;
  const Frame& first = frames.front();
  const EdgeSetTree& losers = trees_[position(order, first.shape)].losers;
  if (const auto key = losers.find(edges_and_degrees(graph, first), now_)) {
    return Match{{*key, first.shape, order, false}, &first};
  }
  return find_winner(frames.subspan(early));
}

void FrameIndex::add(const IndexEntry& entry) {
  Trees& trees = trees_[position(entry.order, entry.shape)];
  EdgeSetTree& tree = entry.wins ? trees.winners : trees.losers;
  bytes_ -= tree.bytes();
  winners_ -= trees.winners.size();
  tree.add(entry.key, now_++);
  bytes_ += tree.bytes();
  winners_ += trees.winners.size();
  while (bytes_ > limits_.bytes || winners_ > limits_.winners) evict();
}

void FrameIndex::evict() {
  const auto kept = static_cast<EdgeSetTree::Time>(static_cast<double>(now_ - horizon_) *
                                                   tuning::kShareKeptOnEviction);
  // Entries that were found since the last insertion bear the time `now_`, and go last of all.
  const EdgeSetTree::Time horizon = now_ + 1 - kept;
  horizon_ = std::min(horizon, now_);
  bytes_ = winners_ = 0;
  for (Trees& trees : trees_) {
    trees.winners.forget_before(horizon);
    trees.losers.forget_before(horizon);
    bytes_ += trees.winners.bytes() + trees.losers.bytes();
    winners_ += trees.winners.size();
  }
}

std::vector<IndexEntry> FrameIndex::entries() const {
  std::vector<std::pair<EdgeSetTree::Time, IndexEntry>> timed;
  for (int at = 0; std::cmp_less(at, trees_.size()); ++at) {
    const FrameShape shape{at / kSpans % kEars, at % kSpans};
    const int order = at / kSpans / kEars;
    for (const bool wins : {true, false}) {
      (wins ? trees_[at].winners : trees_[at].losers).for_each([&](EdgeSet key, auto used) {
        timed.emplace_back(used, IndexEntry{key, shape, order, wins});
      });
    }
  }
  std::ranges::sort(timed, {}, [](const auto& pair) { return pair.first; });
  std::vector<IndexEntry> all;
  all.reserve(timed.size());
  for (const auto& [used, entry] : timed) all.push_back(entry);
  return all;
}

}  // namespace snakeg
