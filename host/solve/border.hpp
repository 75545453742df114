// The winners and losers that a run has found, matched under every labelling, for all its threads.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <shared_mutex>

#include "solve/edge_set_index.hpp"
#include "solve/frames.hpp"
#include "solve/precedents.hpp"

namespace snakeg {

class Border {
 public:
  /// It forgets everything whenever it outgrows `most_bytes`.
  explicit Border(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  struct Match {
    /// In the graph's own labels.
    std::optional<Precedent> precedent;
    /// The shortest handle of the graph's frames, which is the one that was tried; 0 for none.
    int handle = 0;
  };
  /// Also finds a spanning Θ(1,1,k), which is a frame.
  [[nodiscard]] Match find(const Graph& graph) const;
  /// A winner is kept under one frame, since a search tries all of the larger graph's. A loser is
  /// itself the larger graph. It is kept under all frames with its shortest handle, and with that
  /// of `first`, the graph from which it grew.
  void add(const Precedent& precedent, EdgeSet first);

 private:
  struct Shelf {
    EdgeSetTree winners;
    /// The pairs that each loser lacks.
    EdgeSetTree losers;
  };
  template <class T, int kMost>
  using UpTo = std::array<T, kMost + 1>;
  using Shelves = UpTo<UpTo<UpTo<Shelf, kMaxEdgeSetOrder / 2>, kLongestHandle>, kMaxEdgeSetOrder>;

  std::size_t most_bytes_;
  mutable std::shared_mutex mutex_;
  /// By order, handle and span.
  Shelves shelves_;
  std::size_t bytes_ = 0;
};

}  // namespace snakeg
