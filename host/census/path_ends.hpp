// Which ways of adding two last vertices to a graph close a Hamilton cycle.
//
// A new vertex closes one exactly when two of its neighbours end a Hamilton path. A Hamilton path
// of the graph with one more vertex either stops at that vertex, or splits there into two paths
// that cover the graph. So one table of such covers answers for all descendants.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/bits.hpp"

namespace snakeg {

/// A relation on up to 16 vertices: one row of bits for each.
using Relation [[gnu::vector_size(32)]] = std::uint16_t;

inline constexpr Relation kOwnBit = {1U << 0,  1U << 1,  1U << 2,  1U << 3, 1U << 4,  1U << 5,
                                     1U << 6,  1U << 7,  1U << 8,  1U << 9, 1U << 10, 1U << 11,
                                     1U << 12, 1U << 13, 1U << 14, 1U << 15};

inline bool relates_any(const Relation& relation, unsigned set) {
  unsigned related = 0;
  for (const int v : Members(set)) related |= relation[v];
  return (related & set) != 0;
}

class PathEnds {
 public:
  void survey(const Relation& graph, int order);
  /// The pairs that end a Hamilton path of the graph.
  [[nodiscard]] const Relation& ends() const { return paths_.back().stops; }

  /// Prepares `add_neighbour`, after a survey.
  void find_covers();
  /// `ends` has the ends of the Hamilton paths once vertex `order` is joined to `neighbours`. This
  /// adds those that come with one neighbour more.
  void add_neighbour(unsigned neighbours, int more, Relation& ends) const {
    ends |= covers_[more][more];
    for (const int other : Members(neighbours)) ends |= covers_[more][other];
  }

 private:
  struct alignas(32) Paths {
    /// Row u: where a path from u through the whole subset can stop.
    Relation stops;
  };

  void fill_paths(const Relation& graph);
  void fill_covers();

  /// covers_[a][b] relates u and v when paths from them to a and b cover the graph. For a = b it
  /// has the paths that stop at the new vertex.
  alignas(32) std::array<std::array<Relation, 16>, 16> covers_{};
  /// By subset of the vertices: its paths, and the vertices at which they end.
  std::vector<Paths> paths_;
  std::vector<std::uint16_t> tips_;
  int order_ = 0;
};

}  // namespace snakeg
