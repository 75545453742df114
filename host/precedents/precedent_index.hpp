// Answers whether a known graph settles a given one, under any labelling, for all threads of a run.
//
// The index holds precedents and nothing else. It solves no graph, and has no say in which are
// worth keeping. Its entries can be taken out as they come, and be added to another index in any
// order and with repeats, which is how precedent_store.hpp shares them. A match is a plain
// inclusion of edges. A search may therefore miss a match, but is right whenever the verdicts of
// the entries are.
//
// Threads search it under a shared lock. Once it is large, a search is slow and an insertion would
// wait long for the lock. Each thread then keeps a small cache of the entries that it has used
// last, which settles most graphs, and puts off its insertions until the lock is free.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <span>
#include <vector>

#include "precedents/frame_index.hpp"

namespace snakeg {

class PrecedentIndex {
 public:
  explicit PrecedentIndex(std::size_t most_bytes) : index_(most_bytes) {}

  /// For entries from elsewhere, as in FrameIndex.
  template <class Set>
  void add_all(const EntryKind& kind, std::vector<Set> entries) {
    const std::unique_lock lock(mutex_);
    index_.add_all(kind, std::move(entries));
    note_size();
  }
  /// From now on it also lists what its threads add, until `take_new_entries` fetches that.
  void list_new_entries(bool lists);
  std::vector<IndexEntry> take_new_entries();

  [[nodiscard]] std::size_t most_bytes() const { return index_.most_bytes(); }
  /// As in FrameIndex.
  [[nodiscard]] double fullness() const;
  /// Whether threads use their caches.
  [[nodiscard]] bool is_large() const { return is_large_; }

  struct Match {
    /// In the graph's own labels.
    std::optional<Precedent> precedent;
    /// Failing that, a weak-only subgraph and a weak-only supergraph.
    std::optional<std::pair<Precedent, Precedent>> between;
    /// The shortest ear among the graph's frames, which is the one that was tried; 0 for none.
    int ear = 0;
  };

  /// One thread's access to the index.
  class ThreadCache {
   public:
    explicit ThreadCache(PrecedentIndex& shared);

    /// It also finds a spanning Θ(1,1,k), which is a frame and always wins.
    [[nodiscard]] Match find(const Graph& graph, Expected expected = Expected::either);
    /// For a weak-only graph: whether the index lacks a weak-only subgraph of it or, if not `wins`,
    /// a supergraph.
    [[nodiscard]] bool lacks_weak_only(const Graph& graph, bool wins);
    /// `origin` is the graph from which a loser was widened. That may have only frames with a
    /// longer ear, and so may the graphs like it, so the loser is stored under those too.
    void add(const Precedent& precedent, const LargeEdgeSet& origin);
    /// Makes the insertions that it has put off.
    void flush();

   private:
    void flush_if_due();
    void flush_under_lock();

    PrecedentIndex& shared_;
    FrameIndex cache_;
    std::vector<IndexEntry> pending_;
    /// Those of the graph in hand. It is a member only to keep its memory.
    std::vector<Frame> frames_;
  };

 private:
  void note_size();

  mutable std::shared_mutex mutex_;
  FrameIndex index_;
  std::vector<IndexEntry> new_entries_;
  bool lists_new_entries_ = false;
  std::atomic<bool> is_large_ = false;
};

}  // namespace snakeg
