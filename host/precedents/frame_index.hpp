// Precedents in the labels of their frames (frames.hpp), with one tree of winners and one of losers
// for each order and shape of frame.
//
// The smaller of two graphs needs only one frame, with its mirror image, and the larger all of its
// frames. So a winner is stored under one frame, and is sought under every frame of the graph in
// question. A loser is stored under every frame, and is sought under one. When the index is full,
// it evicts the entries that were least recently used.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "precedents/edge_set_tree.hpp"
#include "precedents/frames.hpp"
#include "precedents/precedent.hpp"

namespace snakeg {

/// What the entries of one tree have in common.
struct EntryKind {
  int order = 0;
  FrameShape shape;
  bool wins = false;
  bool is_weak_only = false;

  /// Whether frames of this shape can exist, and are kept.
  [[nodiscard]] bool is_valid() const {
    return order <= kMaxPrecedentOrder && shape.ear >= 1 && shape.ear <= kLongestEar &&
           shape.span >= 1 && 2 * shape.span <= order - shape.ear;
  }
  /// Different valid kinds have different numbers.
  [[nodiscard]] int number() const {
    constexpr int kSpans = kMaxPrecedentOrder / 2;
    const int place = (order * kLongestEar + shape.ear - 1) * kSpans + shape.span;
    return 4 * place + (is_weak_only ? 2 : 0) + (wins ? 1 : 0);
  }
};

/// A precedent in the labels of one of its frames. It is plain data that refers to nothing else, so
/// it means the same in every index, thread and process.
struct IndexEntry {
  LargeEdgeSet edges = 0;
  EntryKind kind;

  /// The graph must be that of the precedent.
  static IndexEntry of(const Graph& graph, const Frame& frame, const Precedent& as);
};

class FrameIndex {
 public:
  struct Match {
    IndexEntry entry;
    /// The graph's frame under which the entry settles it.
    Frame frame;

    /// In the graph's own labels.
    [[nodiscard]] Precedent precedent() const {
      return {frame.unlabel(entry.edges), entry.kind.order, entry.kind.wins,
              entry.kind.is_weak_only};
    }
  };

  explicit FrameIndex(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  /// `frames` are frames of the graph. Threads may call this at the same time.
  [[nodiscard]] std::optional<Match> find(const Graph& graph, std::span<const Frame> frames,
                                          Expected expected) const;
  /// Searches the winners or the losers that are weak-only, which `find` leaves out.
  [[nodiscard]] std::optional<Match> find_weak_only(const Graph& graph,
                                                    std::span<const Frame> frames, bool wins) const;
  void add(const IndexEntry& entry);
  /// Takes the edges of many entries, in the type of set that their order calls for.
  template <class Set>
  void add_all(const EntryKind& kind, std::vector<Set> entries);

  [[nodiscard]] std::size_t most_bytes() const { return most_bytes_; }
  /// The share of those that it takes.
  [[nodiscard]] double fullness() const {
    return static_cast<double>(bytes_) / static_cast<double>(std::max<std::size_t>(most_bytes_, 1));
  }

 private:
  /// By the number of their kind. Those that have never had an entry are null or past the end.
  template <class Set>
  using Trees = std::vector<std::unique_ptr<EdgeSetTree<Set>>>;

  template <class Set>
  [[nodiscard]] const EdgeSetTree<Set>* tree_of(const EntryKind& kind) const;
  template <class Set>
  [[nodiscard]] std::optional<Match> find_under(const Graph& graph, const Frame& frame, bool wins,
                                                bool is_weak_only) const;
  template <class Set>
  [[nodiscard]] std::optional<Match> find_winner(const Graph& graph, std::span<const Frame> frames,
                                                 bool is_weak_only) const;
  template <class Set>
  [[nodiscard]] std::optional<Match> find_loser(const Graph& graph, std::span<const Frame> frames,
                                                bool is_weak_only) const;
  template <class Set, class Add>
  void grow(const EntryKind& kind, std::size_t entries, const Add& add);
  void evict();

  std::size_t most_bytes_;
  std::tuple<Trees<EdgeSet>, Trees<LargeEdgeSet>> trees_;
  std::size_t bytes_ = 0;
  /// Time is counted in insertions, from the oldest that the last eviction kept.
  UseTime now_ = 0;
};

}  // namespace snakeg
