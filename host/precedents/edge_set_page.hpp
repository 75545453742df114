// Both questions about precedents come down to one: which stored set of vertex pairs is disjoint
// from a given set? A graph contains a winner if the winner has none of the pairs that the graph
// lacks, and it lies in a loser if the pairs that the loser lacks include none of the graph's.
//
// A page answers that for 512 sets at once, by a bit-sliced index. It has a row for each pair, with
// one bit for each set. The union of the rows of the given pairs marks the sets that fail.
#pragma once

#include <array>
#include <cstdint>

#include "graph/edge_set.hpp"

namespace snakeg {

class EdgeSetPage {
 public:
  /// A row is then one cache line, and one vector of AVX-512.
  static constexpr int kSets = 512;
  struct alignas(64) Row {
    std::array<std::uint64_t, kSets / 64> words;
  };

  EdgeSetPage() { vacant_.words.fill(~std::uint64_t{0}); }

  /// Replaces what the slot held.
  void put(int slot, EdgeSet edges);
  [[nodiscard]] EdgeSet at(int slot) const { return sets_[slot]; }
  /// The last slot whose set has none of the barred pairs, or -1.
  [[nodiscard]] int find(EdgeSet barred) const;

 private:
  std::array<Row, kEdgeSetBits> rows_{};
  Row vacant_;
  std::array<EdgeSet, kSets> sets_{};
};

}  // namespace snakeg
