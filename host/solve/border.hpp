// The winners and losers that a run has found, matched under every labelling, for all its threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <shared_mutex>
#include <vector>

#include "solve/shelves.hpp"

namespace snakeg {

class Border {
 public:
  /// With more winners, a search that fails would cost more than the solves that others spare.
  static constexpr std::size_t kMostWinners = 1 << 21;

  explicit Border(std::size_t most_bytes, std::size_t most_winners = kMostWinners)
      : most_bytes_(most_bytes), most_winners_(most_winners), shelves_(most_bytes, most_winners) {}

  struct Match {
    /// In the graph's own labels.
    std::optional<Precedent> precedent;
    /// The shortest handle of the graph's frames, which is the one that was tried; 0 for none.
    int handle = 0;
  };

  /// One thread's way to the border. Once that is large, the thread first tries what it has lately
  /// found or added, which is a small share of it and settles most graphs.
  class Desk {
   public:
    explicit Desk(Border& border)
        : border_(border), at_hand_(border.most_bytes_ / kShare, border.most_winners_ / kShare) {}

    /// Also finds a spanning Θ(1,1,k), which is a frame.
    [[nodiscard]] Match find(const Graph& graph, Likely likely = Likely::either);
    /// A winner is kept under one frame, since a search tries all of the larger graph's. A loser is
    /// itself the larger graph. It is kept under all frames with its shortest handle, and with that
    /// of `first`, the graph from which it grew.
    void add(const Precedent& precedent, EdgeSet first);

   private:
    Border& border_;
    Shelves at_hand_;
    /// What waits for a moment when no other thread searches.
    std::vector<Shelves::Entry> unshelved_;
    std::vector<Frame> frames_;
  };

 private:
  static constexpr std::size_t kShare = 128;

  std::size_t most_bytes_;
  std::size_t most_winners_;
  std::shared_mutex mutex_;
  Shelves shelves_;
  std::atomic<bool> is_large_ = false;
};

}  // namespace snakeg
