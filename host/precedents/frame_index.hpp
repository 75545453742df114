// Precedents in the labels of their frames (frames.hpp), with one tree of winners and one of losers
// for each order and shape of frame.
//
// The smaller of two graphs needs only one frame, and the larger all of its frames. So a winner is
// stored under one frame, and is sought under every frame of the graph in question. A loser is
// stored under every frame, and is sought under one. When the index is full, it evicts the entries
// that were least recently used.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "precedents/edge_set_tree.hpp"
#include "precedents/frames.hpp"
#include "precedents/precedent.hpp"

namespace snakeg {

/// A precedent under one of its frames. It is plain data that refers to nothing else, so it means
/// the same in every index, thread and process.
struct IndexEntry {
  /// A winner's edges. For a loser: the pairs that it lacks and, in the bits that no pair needs,
  /// the degrees that its vertices stay below.
  EdgeSet key = 0;
  FrameShape shape;
  int order = 0;
  bool wins = false;

  static IndexEntry of(const Graph& graph, const Frame& frame, bool wins);
  /// In the labels of the frame.
  [[nodiscard]] Precedent precedent() const {
    return {wins ? key : all_pairs(order) & ~key, order, wins};
  }
  friend bool operator==(const IndexEntry&, const IndexEntry&) = default;
};
static_assert(std::is_trivially_copyable_v<IndexEntry>);

struct IndexLimits {
  std::size_t bytes;
  std::size_t winners;
};

class FrameIndex {
 public:
  struct Match {
    IndexEntry entry;
    /// The graph's frame under which the entry settles it.
    const Frame* frame;
  };

  explicit FrameIndex(const IndexLimits& limits) : limits_(limits) {}

  /// `frames` are frames of the graph. Threads may call this at the same time.
  [[nodiscard]] std::optional<Match> find(const Graph& graph, std::span<const Frame> frames,
                                          Expected expected) const;
  void add(const IndexEntry& entry);

  /// From the least to the most recently used.
  [[nodiscard]] std::vector<IndexEntry> entries() const;
  [[nodiscard]] std::size_t winners() const { return winners_; }

 private:
  struct Trees {
    EdgeSetTree winners;
    EdgeSetTree losers;
  };
  static constexpr int kEars = kLongestEar + 1;
  static constexpr int kSpans = kMaxEdgeSetOrder / 2 + 1;

  /// Where the trees of an order and a shape stand in `trees_`.
  static int position(int order, const FrameShape& shape);
  void evict();

  IndexLimits limits_;
  std::array<Trees, std::size_t{kMaxEdgeSetOrder + 1} * kEars * kSpans> trees_;
  std::size_t bytes_ = 0;
  std::size_t winners_ = 0;
  /// Time is counted in insertions. All that was last used before the horizon has been evicted.
  EdgeSetTree::Time now_ = 0;
  EdgeSetTree::Time horizon_ = 0;
};

}  // namespace snakeg
