// Precedents in the labels of their frames. Those that have been idle the longest are forgotten.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "solve/edge_set_index.hpp"
#include "solve/frames.hpp"
#include "solve/precedents.hpp"

namespace snakeg {

/// What a graph is likely to be. It orders the search.
enum class Likely : std::uint8_t { loser, either };

class Shelves {
 public:
  struct Entry {
    Frame frame;
    int order;
    bool wins;
    /// What a winner has. For a loser: the pairs that it lacks, and the degrees that it stays
    /// below.
    EdgeSet bits;

    static Entry of(const Graph& graph, const Frame& frame, bool wins);
    /// In the labels of the graph whose frame it is.
    [[nodiscard]] Precedent precedent() const;
  };

  Shelves(std::size_t most_bytes, std::size_t most_winners)
      : most_bytes_(most_bytes), most_winners_(most_winners) {}

  /// Losers are sought under the first frame alone. Threads may call it side by side.
  [[nodiscard]] std::optional<Entry> find(const Graph& graph, std::span<const Frame> frames,
                                          Likely likely) const;
  void add(const Entry& entry);

  [[nodiscard]] std::size_t winners() const { return winners_; }

 private:
  struct Shelf {
    EdgeSetTree winners;
    EdgeSetTree losers;
  };
  template <class T, int kMost>
  using UpTo = std::array<T, kMost + 1>;

  void forget_before(EdgeSetTree::Time horizon);

  std::size_t most_bytes_;
  std::size_t most_winners_;
  /// By order, handle and span.
  UpTo<UpTo<UpTo<Shelf, kMaxEdgeSetOrder / 2>, kLongestHandle>, kMaxEdgeSetOrder> shelves_;
  std::size_t bytes_ = 0;
  std::size_t winners_ = 0;
  /// Time is counted in entries. All that was last used before the horizon is gone.
  EdgeSetTree::Time now_ = 0;
  EdgeSetTree::Time horizon_ = 0;
};

}  // namespace snakeg
