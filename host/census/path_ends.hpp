// Which ways of adding two last vertices to a graph close a Hamilton cycle.
//
// A new vertex closes one exactly when two of its neighbours end a Hamilton path. A Hamilton path
// of the graph with one more vertex either stops at that vertex, or splits there into two paths
// that cover the graph. So one table of such covers answers for all descendants.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace snakeg {

/// A relation on up to 16 vertices: one row of bits for each.
using Relation [[gnu::vector_size(32)]] = std::uint16_t;

inline bool relates_any(const Relation& relation, unsigned set) {
  unsigned related = 0;
  for (unsigned rest = set; rest != 0; rest &= rest - 1) related |= relation[__builtin_ctz(rest)];
  return (related & set) != 0;
}

class PathEnds {
 public:
  /// Takes a graph on the vertices 2 to `order` + 1, so that 1 and 0 can be added in that order.
  void survey(const std::uint16_t* rows, int order);

  /// The pairs that end a Hamilton path of the graph.
  [[nodiscard]] const Relation& ends() const { return paths_.back().all; }
  /// The pairs that end a Hamilton path once vertex 1 is joined to `neighbours`.
  void ends_with(unsigned neighbours, Relation& ends);

 private:
  static constexpr int kFirst = 2;
  struct Paths {
    /// Row u: where a path from u through the whole subset can stop.
    Relation all;
    unsigned starts;
  };

  void find_covers();

  /// covers_[a][b] relates u to v when paths from u to a and from b to v cover the graph.
  std::array<std::array<Relation, 16>, 16> covers_{};
  /// By subset of the vertices.
  std::vector<Paths> paths_;
  std::array<std::uint16_t, 16> rows_{};
  bool has_covers_ = false;
};

}  // namespace snakeg
