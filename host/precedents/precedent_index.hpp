// Answers whether a known graph settles a given one, under any labelling, for all threads of a run.
//
// The index holds precedents and nothing else. It solves no graph, and has no say in which are
// worth keeping. All of its state is a list of IndexEntry: `entries` gives that list, and `add`
// takes any such list, in any order and with repeats, so the content of one index can be saved,
// loaded, or merged into another. A match is a plain inclusion of edges. A search may therefore
// miss a match, but is right whenever the verdicts of the entries are.
//
// Threads search it under a shared lock. Once it is large, a search is slow and an insertion would
// wait long for the lock. Each thread then keeps a small cache of the entries that it has used
// last, which settles most graphs, and puts off its insertions until the lock is free.
#pragma once

#include <atomic>
#include <optional>
#include <shared_mutex>
#include <span>
#include <vector>

#include "precedents/frame_index.hpp"

namespace snakeg {

class PrecedentIndex {
 public:
  explicit PrecedentIndex(const IndexLimits& limits) : limits_(limits), index_(limits) {}

  void add(std::span<const IndexEntry> entries);
  /// From the least to the most recently used. It lacks the insertions that threads have put off.
  [[nodiscard]] std::vector<IndexEntry> entries() const;
  /// Whether threads use their caches.
  [[nodiscard]] bool is_large() const { return is_large_; }

  struct Match {
    /// In the graph's own labels.
    std::optional<Precedent> precedent;
    /// The shortest ear among the graph's frames, which is the one that was tried; 0 for none.
    int ear = 0;
  };

  /// One thread's access to the index.
  class ThreadCache {
   public:
    explicit ThreadCache(PrecedentIndex& shared);

    /// It also finds a spanning Θ(1,1,k), which is a frame and always wins.
    [[nodiscard]] Match find(const Graph& graph, Expected expected = Expected::either);
    /// `origin` is the graph from which a loser was widened. That may have only frames with a
    /// longer ear, and so may the graphs like it, so the loser is stored under those too.
    void add(const Precedent& precedent, EdgeSet origin);

   private:
    void flush_if_due();

    PrecedentIndex& shared_;
    FrameIndex cache_;
    std::vector<IndexEntry> pending_;
    /// Those of the graph in hand. It is a member only to keep its memory.
    std::vector<Frame> frames_;
  };

 private:
  void add_under_lock(std::span<const IndexEntry> entries);

  IndexLimits limits_;
  mutable std::shared_mutex mutex_;
  FrameIndex index_;
  std::atomic<bool> is_large_ = false;
};

}  // namespace snakeg
