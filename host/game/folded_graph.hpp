// What every back end takes and gives: a board with its twins folded, and a signature.
#pragma once

#include <cstdint>

#include "game/bits.hpp"

namespace snakeg {

/// A graph with its twin classes folded. A class goes by the name of its highest vertex, its
/// leader. A snake is a word of leaders, and uses up the vertices of a class from the lowest, so
/// a class has room exactly while its leader is free. The arrays are read at leaders only.
struct FoldedGraph {
  static constexpr int kRoom = 64;

  int order = 0;
  /// The length that counts as a win: the order, or less when asking for the score.
  int goal = 0;
  std::uint64_t leaders = 0;
  /// The classes next to a class; itself too, if it is a clique.
  std::uint64_t neighbours[kRoom];
  /// The vertices of a class.
  std::uint64_t twins[kRoom];
  /// The classes that a class is joined to by double edges.
  std::uint64_t doubles[kRoom];

  [[nodiscard]] SNAKEG_HD std::uint64_t vertices() const {
    return order == kRoom ? ~std::uint64_t{0} : before(order);
  }
  /// What stays free when the snake covers one more vertex of a class.
  template <class Set>
  [[nodiscard]] SNAKEG_HD Set cover(Set free, int leader) const {
    const Set room = free & static_cast<Set>(twins[leader]);
    return free ^ (room & (0 - room));
  }
};

/// The good states on the two shortest levels, where the games differ.
struct Opening {
  std::uint64_t good_pairs = 0;
  std::uint64_t good_starts = 0;
  friend bool operator==(const Opening&, const Opening&) = default;
};

/// The fingerprint of one induction. Every back end must give the same.
struct Signature {
  /// All twin-folded snakes up to the goal length.
  std::uint64_t states = 0;
  /// The greatest length, up to the goal, that any snake has.
  std::uint64_t longest = 0;
  /// Good states by length, from 3 up. All is zero below the first level that has none.
  std::uint64_t good[FoldedGraph::kRoom + 1] = {};
  Opening strong;
  Opening weak;
  friend bool operator==(const Signature&, const Signature&) = default;
};

/// Calls `solve` with a value of the narrowest type that has a bit for each vertex.
template <class Solve>
auto with_mask_for(int order, const Solve& solve) {
  if (order <= 16) return solve(std::uint16_t{});
  if (order <= 32) return solve(std::uint32_t{});
  return solve(std::uint64_t{});
}

}  // namespace snakeg
