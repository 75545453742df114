// What precedents say about siblings, which differ only in the neighbours of vertex 0.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "census/join_family.hpp"
#include "precedents/precedent.hpp"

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
  enum Known : std::uint8_t { loses, wins, open };

  void begin(EdgeSet parent, std::span<const std::uint16_t> joins) {
    parent_ = parent;
    joins_.count = static_cast<int>(joins.size());
    std::ranges::copy(joins, joins_.sets.begin());
    std::fill_n(known_.begin(), joins.size(), open);
  }

  [[nodiscard]] Known at(int place) const { return static_cast<Known>(known_[place]); }

  /// Takes a precedent for the sibling at that place, and applies it to those that follow.
  void add(const Precedent& precedent, int place) {
    std::uint16_t join = 0;
#pragma GCC unroll 16
    for (int v = 1; v <= 12; ++v) join |= (precedent.edges & pair_bit(0, v)) != 0 ? bit(v) : 0;
    const std::uint16_t verdict = precedent.wins ? wins : loses;
    // One that is itself a sibling stays open, to be tested for being minimal or maximal.
    const std::uint16_t itself = precedent.edges == (parent_ | join_edges(join)) ? join : 0;
    const std::uint16_t compared = precedent.wins ? join : ~join;
    const std::uint16_t needed = precedent.wins ? join : 0;
    for (place -= place % kRows; place < joins_.count; place += kRows) {
      const Relation joins = rows_at(&joins_.sets[place]);
      Relation known = rows_at(&known_[place]);
      const auto fits =
          reinterpret_cast<Relation>(((joins & compared) == needed) & (joins != itself));
      known ^= (known ^ verdict) & fits;
      std::memcpy(&known_[place], &known, sizeof known);
    }
  }

 private:
  EdgeSet parent_ = 0;
  Joins joins_;
  decltype(Joins::sets) known_{};
};

}  // namespace snakeg
