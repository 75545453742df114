// Applies one precedent to a whole list of siblings, which differ only in the neighbours of vertex
// 0.
//
// If a winner is a subgraph of one sibling, then its edges away from vertex 0 are in all of them.
// So it is a subgraph of just those siblings in which vertex 0 has all the neighbours that it has
// in the winner. For a loser the inclusions are reversed. That test takes sixteen siblings at a
// time.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>

#include "census/neighbourhoods.hpp"
#include "precedents/precedent.hpp"

namespace snakeg {

/// The edges from vertex 0 to these other vertices.
inline EdgeSet star_edges(unsigned neighbours) {
  // One table for each half of the other vertices is small enough to stay in the cache.
  constexpr int kHalf = kMaxCensusOrder / 2;
  static_assert(2 * kHalf < kMaxEdgeSetOrder);
  static constexpr auto kByHalf = [] {
    std::array<std::array<EdgeSet, bit(kHalf)>, 2> edges{};
    for (unsigned set = 0; set < bit(kHalf); ++set) {
      for (const int v : Members(set)) {
        edges[0][set] |= pair_bit(0, 1 + v);
        edges[1][set] |= pair_bit(0, 1 + kHalf + v);
      }
    }
    return edges;
  }();
  assert(neighbours < bit(kMaxCensusOrder) && !has(neighbours, 0));
  return kByHalf[0][neighbours >> 1 & before(kHalf)] | kByHalf[1][neighbours >> (1 + kHalf)];
}

class SiblingVerdicts {
 public:
  /// The first two may serve as indices.
  enum Known : std::uint8_t { loses, wins, unknown };

  void begin(EdgeSet parent, std::span<const std::uint16_t> neighbourhoods) {
    assert(neighbourhoods.size() <= NeighbourhoodList::kMost);
    parent_ = parent;
    siblings_.count = static_cast<int>(neighbourhoods.size());
    std::ranges::copy(neighbourhoods, siblings_.sets.begin());
    std::fill_n(known_.begin(), neighbourhoods.size(), unknown);
  }

  [[nodiscard]] Known at(int place) const { return static_cast<Known>(known_[place]); }

  /// Takes a precedent that settles the sibling at that place, and applies it to those that follow.
  void add(const PrecedentIn<EdgeSet>& precedent, int place) {
    std::uint16_t neighbours = 0;
#pragma GCC unroll 16
    for (int v = 1; v < kMaxCensusOrder; ++v) {
      neighbours |= (precedent.edges & pair_bit(0, v)) != 0 ? bit(v) : 0;
    }
    assert(precedent.settles(parent_ | star_edges(neighbours)));
    const std::uint16_t verdict = precedent.wins ? wins : loses;
    // A sibling that is the precedent itself may be minimal or maximal, so it is left to the
    // solver.
    const bool is_sibling = precedent.edges == (parent_ | star_edges(neighbours));
    const std::uint16_t excepted = is_sibling ? neighbours : 0;
    const std::uint16_t compared = precedent.wins ? neighbours : ~neighbours;
    const std::uint16_t needed = precedent.wins ? neighbours : 0;
    for (place -= place % kLanes16; place < siblings_.count; place += kLanes16) {
      const SetVector sets = load_vector(&siblings_.sets[place]);
      Vector16 known = load_vector(&known_[place]);
      const auto settled =
          reinterpret_cast<LaneMask>(((sets & compared) == needed) & (sets != excepted));
      known ^= (known ^ verdict) & settled;
      std::memcpy(&known_[place], &known, sizeof known);
    }
  }

 private:
  EdgeSet parent_ = 0;
  NeighbourhoodList siblings_;
  decltype(NeighbourhoodList::sets) known_{};
};

}  // namespace snakeg
