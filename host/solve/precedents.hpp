// Labelled graphs that this run has decided, kept to decide others. Adding an edge never hurts the
// snake, so a graph wins if it contains a winner, and loses if a loser contains it. Neighbours in
// geng's output differ in a few edges, which is why labelled copies are enough.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "solve/edge_set_index.hpp"

namespace snakeg {

/// A winner of the strong game, or a loser of the weak: either way it speaks for both games.
struct Precedent {
  EdgeSet edges = 0;
  int order = 0;
  bool wins = false;
};

/// Through this, the threads of a run learn from each other.
class SharedPrecedents {
 public:
  void post(const Precedent& precedent);
  /// What has been posted since `seen`, which it moves on. Old posts may be lost.
  std::vector<Precedent> news(std::uint64_t& seen);

 private:
  static constexpr std::size_t kKept = 4096;
  std::mutex mutex_;
  std::vector<Precedent> ring_;
  std::atomic<std::uint64_t> posted_ = 0;
};

class Precedents {
 public:
  void add(const Precedent& precedent);
  /// Hamilton cycles are many and cheap, so they are kept apart, where they push nothing out.
  void add_cycle(EdgeSet cycle, int order) { indexes_[order].cycles.add(cycle); }

  [[nodiscard]] std::optional<Precedent> find_cycle(EdgeSet edges, int order) const;
  [[nodiscard]] std::optional<Precedent> find_recent(EdgeSet edges, int order) const;
  /// Searches all that `find_recent` does not.
  [[nodiscard]] std::optional<Precedent> find_old(EdgeSet edges, int order) const;
  /// Tries the graph with two vertices of like degree exchanged.
  [[nodiscard]] std::optional<Precedent> find_relabelled(const Graph& graph) const;

 private:
  /// More pages found no more graphs on 11 vertices.
  static constexpr int kPages = 32;
  struct Indexes {
    EdgeSetIndex cycles{1};
    EdgeSetIndex winners{kPages};
    /// The pairs that each loser lacks.
    EdgeSetIndex losers{kPages};
  };

  [[nodiscard]] std::optional<Precedent> find(EdgeSet edges, int order, int from_age,
                                              int to_age) const;

  std::array<Indexes, kMaxEdgeSetOrder + 1> indexes_;
};

}  // namespace snakeg
