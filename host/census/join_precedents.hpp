// What precedents say about siblings, which differ only in the neighbours of vertex 0.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "census/store/plan.hpp"
#include "solve/precedents.hpp"

namespace snakeg {

/// The edges from vertex 0 to a set of vertices.
inline EdgeSet join_edges(unsigned join) {
  static constexpr auto kByHalf = [] {
    std::array<std::array<EdgeSet, 64>, 2> edges{};
    for (int set = 0; set < 64; ++set) {
      for (const int v : Members(set)) {
        edges[0][set] |= pair_bit(0, v + 1);
        edges[1][set] |= pair_bit(0, v + 7);
      }
    }
    return edges;
  }();
  return kByHalf[0][join >> 1 & 63] | kByHalf[1][join >> 7];
}

class JoinPrecedents {
 public:
  explicit JoinPrecedents(EdgeSet parent) : parent_(parent) {}

  /// Takes a precedent for one of the siblings.
  void add(const Precedent& precedent) {
    // One that is itself a sibling must still be tested for being minimal or maximal.
    const EdgeSet all_joins = join_edges(before(kMaxCensusOrder));
    if ((precedent.edges & ~all_joins) == parent_ || added_ == kMost) return;
    unsigned join = 0;
    each_pair(precedent.edges & all_joins, [&](int pair) { join |= bit(kPairAt[pair].v); });
    const std::uint64_t mark = bit(added_++);
    (precedent.wins ? winners_ : losers_) |= mark;
    if (precedent.wins) {
      for (const int v : Members(join)) needs_[v] |= mark;
    } else {
      for (const int v : Members(before(kMaxCensusOrder) & ~join)) bars_[v] |= mark;
    }
  }

  /// Empty if none of them tells.
  [[nodiscard]] std::optional<bool> wins(unsigned join) const {
    std::uint64_t failed = 0;
    for (int v = 1; v < kMaxCensusOrder; ++v) failed |= has(join, v) ? bars_[v] : needs_[v];
    if ((winners_ & ~failed) != 0) return true;
    if ((losers_ & ~failed) != 0) return false;
    return std::nullopt;
  }

 private:
  static constexpr int kMost = 64;

  EdgeSet parent_;
  int added_ = 0;
  /// A bit for each precedent: the winners, the losers, and for each vertex the winners that need
  /// it as a neighbour and the losers that lack it.
  std::uint64_t winners_ = 0;
  std::uint64_t losers_ = 0;
  std::array<std::uint64_t, kMaxCensusOrder> needs_{};
  std::array<std::uint64_t, kMaxCensusOrder> bars_{};
};

}  // namespace snakeg
